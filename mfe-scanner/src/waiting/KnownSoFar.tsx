import type { EarlyWarnings } from '@phishdown/contract';
import { Notice, Stack, Untrusted } from '@phishdown/sdk';
import { OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { listOf } from '../report/list-of';

const Reasons = styled.ul`
  display: grid;
  gap: 0.25rem;
  padding-left: 1.1rem;
  list-style: disc;
`;

/** What already speaks against the link. With nothing known it says nothing, which could read as safe. */
export function KnownSoFar({ warnings }: { warnings?: EarlyWarnings }): ReactElement | null {
  const lists = [...new Set(warnings?.listMatches.map(({ source }) => source))];
  const reasons = [...new Set(warnings?.addressFindings.map(({ description }) => description))];
  if (lists.length + reasons.length === 0) return null;
  const look =
    lists.length > 0
      ? ({ tone: 'red', icon: OctagonAlert, title: 'This link is on a phishing list' } as const)
      : ({ tone: 'yellow', icon: TriangleAlert, title: 'This address looks suspicious' } as const);
  return (
    <Notice role="alert" {...look}>
      <Stack $gap={2}>
        <p>Do not open it. The verdict is still to come.</p>
        {lists.length > 0 && (
          <p>
            The link is listed by {listOf(lists)}.
            {reasons.length > 0 && ' Its address also looks suspicious:'}
          </p>
        )}
        {reasons.length > 0 && (
          <Reasons aria-label="Signs in the address">
            {reasons.map((reason) => (
              <li key={reason}>
                <Untrusted>{reason}</Untrusted>
              </li>
            ))}
          </Reasons>
        )}
      </Stack>
    </Notice>
  );
}
