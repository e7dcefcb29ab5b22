import { readinessSchema } from '@phishdown/contract';
import { Badge, media, PulseDot, useApi } from '@phishdown/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const CHECK_MS = 30_000;

const Placed = styled(Badge)`
  ${media.tablet} {
    grid-area: 1 / 3;
  }
`;

/** "LIVE", unless no scan can run or the server does not answer. */
export function LiveBadge(): ReactElement {
  const api = useApi();
  const { data, isError } = useQuery({
    queryKey: ['health'],
    queryFn: () => api.get('/api/health', readinessSchema),
    refetchInterval: CHECK_MS,
  });
  const outage = isError ? 'OFFLINE' : data?.canScan === false && 'PAUSED';
  return (
    <Placed $tone={outage ? 'yellow' : 'green'} data-screen-only>
      {!outage && <PulseDot />} {outage || 'LIVE'}
    </Placed>
  );
}
