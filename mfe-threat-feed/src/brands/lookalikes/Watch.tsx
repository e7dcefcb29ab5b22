import { Grid, LoadingOrFailure, Stack } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { useWatch } from '../../api/lookalikes';
import { AlertsPanel } from './AlertsPanel';
import { LookalikesPanel } from './LookalikesPanel';
import { SourcesPanel } from './SourcesPanel';

export function Watch({ brandId }: { brandId: number }): ReactElement {
  const { data: watch, dataUpdatedAt, error, refetch } = useWatch(brandId);
  if (!watch)
    return (
      <LoadingOrFailure
        level={2}
        title="Could not load the watch"
        error={error}
        onRetry={refetch}
      />
    );
  return (
    <Stack>
      <LookalikesPanel brandId={brandId} watch={watch} />
      <Grid $min="22rem">
        <SourcesPanel brandId={brandId} watch={watch} now={dataUpdatedAt} />
        <AlertsPanel brandId={brandId} alerts={watch.alerts} />
      </Grid>
    </Stack>
  );
}
