import type { SearchCount } from '@phishdown/contract';
import {
  color,
  Eyebrow,
  fontSize,
  formatCount,
  formatNumber,
  links,
  radius,
  ShortList,
  Stack,
  toneTint,
  Untrusted,
} from '@phishdown/sdk';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { isNarrowedBy, toggleCondition } from '../narrow';

const SHOWN_AT_FIRST = 5;

/** Its background is a bar, as long as its share of the results. */
const Count = styled(Link)`
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.25rem 0.5rem;
  border-radius: ${radius.sm};
  background: linear-gradient(${toneTint('accent')} 0 0) no-repeat;
  color: ${color.text};
  font-size: ${fontSize.sm};
  text-decoration: none;
  b {
    margin-left: auto;
    font-weight: 600;
  }
  &:hover,
  &[aria-current='true'] {
    box-shadow: inset 0 0 0 1px ${color.accent};
  }
`;

interface CountsProps {
  /** Singular. */
  noun: string;
  counts: SearchCount[];
  total: number;
  query: string;
}

export function Counts({ noun, counts, total, query }: CountsProps): ReactElement | null {
  if (counts.length === 0) return null;
  return (
    <Stack $gap={1.5}>
      <Eyebrow>By {noun}</Eyebrow>
      <ShortList items={counts} limit={SHOWN_AT_FIRST} noun={`${noun}s`}>
        {(shown) => (
          <Stack as="ul" $gap={1} aria-label={`Scans by ${noun}`}>
            {shown.map(({ label, count, query: condition }) => {
              const isChosen = isNarrowedBy(query, condition);
              return (
                <li key={condition}>
                  <Count
                    to={links.search(toggleCondition(query, condition))}
                    aria-label={`${label}: ${formatCount(count, 'scan')}`}
                    aria-current={isChosen}
                    title={isChosen ? 'Take this out of the query' : undefined}
                    style={{ backgroundSize: `${(100 * count) / total}% 100%` }}
                  >
                    <Untrusted>{label}</Untrusted>
                    <b>{formatNumber(count)}</b>
                    {isChosen && <X size={14} />}
                  </Count>
                </li>
              );
            })}
          </Stack>
        )}
      </ShortList>
    </Stack>
  );
}
