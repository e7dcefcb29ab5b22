import type { Stats } from '@phishdown/contract';
import { LoadingOrFailure, Panel, Stack } from '@phishdown/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { TrendChart } from './TrendChart';

/** Tall enough for the error view too, so that no state moves the page. */
const Area = styled(Stack)`
  flex: 1;
  min-height: 16rem;
`;

function Trend({ query }: { query: UseQueryResult<Stats> }): ReactElement {
  const { data, error, refetch } = query;
  if (data && !error) return <TrendChart days={data.trend} />;
  return <LoadingOrFailure title="Statistics unavailable" error={error} onRetry={refetch} />;
}

export function TrendPanel({ query }: { query: UseQueryResult<Stats> }): ReactElement {
  return (
    <Panel icon={ChartColumn} title="30-Day Trend">
      <Area $gap={2}>
        <Trend query={query} />
      </Area>
    </Panel>
  );
}
