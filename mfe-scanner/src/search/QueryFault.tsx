import { color, Mono, Notice, radius, Stack, Untrusted, type ApiError } from '@phishdown/sdk';
import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

/** How much of a long query is shown on each side of the fault. */
const CONTEXT = 60;

const Quote = styled(Mono)`
  padding: 0.5rem 0.75rem;
  border-radius: ${radius.sm};
  background: ${color.surface};
  white-space: pre-wrap;
  mark {
    background: none;
    color: ${color.red};
    font-weight: 700;
    text-decoration: underline wavy;
    text-decoration-skip-ink: none;
    text-underline-offset: 0.25em;
  }
`;

function Marked({
  query,
  start,
  end,
}: {
  query: string;
  start: number;
  end: number;
}): ReactElement {
  return (
    <Quote>
      {start > CONTEXT && '…'}
      {query.slice(Math.max(start - CONTEXT, 0), start)}
      {/* Where something is missing, the gap is marked. */}
      <mark>{query.slice(start, end) || '\u00a0\u00a0'}</mark>
      {query.slice(end, end + CONTEXT)}
      {query.length > end + CONTEXT && '…'}
    </Quote>
  );
}

interface QueryFaultProps {
  id: string;
  query: string;
  error: ApiError;
}

export function QueryFault({ id, query, error: { detail, at } }: QueryFaultProps): ReactElement {
  return (
    <Notice id={id} role="alert" tone="yellow" icon={CircleAlert} title="This query needs a change">
      <Stack $gap={2}>
        <Untrusted>{detail}</Untrusted>
        {at && <Marked query={query} {...at} />}
      </Stack>
    </Notice>
  );
}
