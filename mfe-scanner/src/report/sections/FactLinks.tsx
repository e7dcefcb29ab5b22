import type { Fact } from '@phishdown/contract';
import { color, fontSize, links, media, Mono, revealInvisible, ShortList } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { formatCapped } from '../../capped-count';

const SHOWN_AT_FIRST = 6;

/** Those that say the most about who is behind a page come first. */
const LABELS: Record<Fact['field'], string> = {
  bot: 'Chat bot',
  wallet: 'Wallet',
  phone: 'Phone number',
  form: 'Form sends to',
  kit: 'Kit',
  brand: 'Brand',
  title: 'Title',
  favicon: 'Favicon',
  host: 'Host',
  url: 'Link',
  cert: 'Certificate',
  ip: 'IP address',
  hash: 'Resource',
  domain: 'Contacted',
  asn: 'Network number',
  network: 'Network',
  registrar: 'Registrar',
  issuer: 'Certificate issuer',
  country: 'Country',
  finding: 'Finding',
  verdict: 'Verdict',
  score: 'Score',
  date: 'Date',
  unknown: 'Other',
};
const ORDER = Object.keys(LABELS);

/** Only the count looks like a link, so that no scanned address seems to be one. */
const Line = styled(Link)`
  display: grid;
  grid-template: 'label count' 'value value' / minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 1rem;
  padding: 0.4rem 0.25rem;
  border-top: 1px solid ${color.line};
  color: ${color.muted};
  font-size: ${fontSize.sm};
  text-decoration: none;
  &:hover {
    background: ${color.inset};
  }
  ${media.tablet} {
    grid-template: 'label value count' / 9rem minmax(0, 1fr) auto;
  }
`;

const Value = styled.span`
  grid-area: value;
  color: ${color.text};
  small {
    display: block;
    color: ${color.muted};
  }
`;

const Others = styled.span<{ $isShared: boolean }>`
  grid-area: count;
  ${({ $isShared }) => $isShared && `color: ${color.accent}; text-decoration: underline;`}
`;

function sharedFirst(one: Fact, other: Fact): number {
  return (
    Math.sign(other.others) - Math.sign(one.others) ||
    ORDER.indexOf(one.field) - ORDER.indexOf(other.field)
  );
}

function FactLink({ field, value, note, query, others, isOthersCapped }: Fact): ReactElement {
  return (
    <Line to={links.search(query)}>
      <span>{LABELS[field]}</span>{' '}
      <Value>
        <Mono>{revealInvisible(value)}</Mono>{' '}
        {note && (
          <small>
            <Mono>{revealInvisible(note)}</Mono>
          </small>
        )}
      </Value>{' '}
      <Others $isShared={others > 0}>
        {others > 0 ? formatCapped(others, isOthersCapped, 'other scan') : 'No other scan'}
      </Others>
    </Line>
  );
}

export function FactLinks({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <ShortList items={facts.toSorted(sharedFirst)} limit={SHOWN_AT_FIRST} noun="facts">
      {(shown) => (
        <ul>
          {shown.map((fact) => (
            <li key={fact.query}>
              <FactLink {...fact} />
            </li>
          ))}
        </ul>
      )}
    </ShortList>
  );
}
