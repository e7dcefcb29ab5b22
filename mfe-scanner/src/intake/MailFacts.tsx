import type { FoundMail } from '@phishdown/contract';
import {
  Badge,
  color,
  Eyebrow,
  Fact,
  Facts,
  Mono,
  Muted,
  radius,
  revealInvisible,
  Stack,
  Untrusted,
  type Tone,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Warning } from './Warning';

const CHECKS = [
  {
    check: 'spf',
    pass: 'It came from a server that its return domain allows.',
    fail: 'It came from a server that its return domain does not allow.',
  },
  {
    check: 'dkim',
    pass: 'It is signed, and was not changed on the way.',
    fail: 'Its signature does not match, so it may be forged or changed.',
  },
  {
    check: 'dmarc',
    pass: 'It comes from the domain in its sender’s address.',
    fail: 'The sender’s address may be forged.',
  },
] as const;

const Frame = styled(Stack)`
  padding: 1rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  dl {
    grid-template-columns: 4.25rem minmax(0, 1fr);
    gap: 0.5rem 0.75rem;
  }
`;

function outcomeOf(
  result: string | null,
  meanings: { pass: string; fail: string },
): { label: string; tone: Tone; meaning: string } {
  // A pass is not green: a scammer's own domain passes too.
  if (result === 'pass') return { label: 'Passed', tone: 'neutral', meaning: meanings.pass };
  if (result === 'fail' || result === 'softfail')
    return { label: 'Failed', tone: 'red', meaning: meanings.fail };
  if (result === null) return { label: 'Not recorded', tone: 'neutral', meaning: '' };
  if (result === 'none')
    return { label: 'Not used', tone: 'neutral', meaning: 'The sender did not use this check.' };
  return { label: 'Undecided', tone: 'yellow', meaning: `The check ended in “${result}”.` };
}

function Mailbox({ name, address }: FoundMail['replyTo'][number]): ReactElement {
  return (
    <p>
      {name && <Untrusted>{revealInvisible(name)}</Untrusted>}{' '}
      {address && <Mono>{`<${revealInvisible(address)}>`}</Mono>}
    </p>
  );
}

export function MailFacts({ mail }: { mail: FoundMail }): ReactElement {
  const { foundIn, subject, from, replyTo, repliesGoElsewhere, authentication } = mail;
  const results = Object.values(authentication);
  return (
    <Frame $gap={3} role="group" aria-label={foundIn ?? 'The mail'}>
      {foundIn && (
        <Eyebrow>
          <Untrusted>{revealInvisible(foundIn)}</Untrusted>
        </Eyebrow>
      )}
      <Facts>
        {subject && (
          <Fact label="Subject">
            <Untrusted>{subject}</Untrusted>
          </Fact>
        )}
        <Fact label="From">{from ? <Mailbox {...from} /> : 'Not given'}</Fact>
        {replyTo.length > 0 && (
          <Fact label="Reply to">
            {replyTo.map((mailbox, index) => (
              <Mailbox key={index} {...mailbox} />
            ))}
            {repliesGoElsewhere && (
              <Warning>A reply would go to another domain than the sender’s.</Warning>
            )}
          </Fact>
        )}
        {results.some(Boolean) ? (
          CHECKS.map(({ check, ...meanings }) => {
            const { label, tone, meaning } = outcomeOf(authentication[check], meanings);
            return (
              <Fact key={check} label={check.toUpperCase()}>
                <Badge $tone={tone}>{label}</Badge> <Untrusted>{meaning}</Untrusted>
              </Fact>
            );
          })
        ) : (
          <Fact label="Checks">This copy records no SPF, DKIM or DMARC check of its sender.</Fact>
        )}
      </Facts>
      {results.includes('pass') && (
        <Muted>
          These results are read from the mail itself. A pass does not make it safe: a scammer’s own
          domain passes too.
        </Muted>
      )}
    </Frame>
  );
}
