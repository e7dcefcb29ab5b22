import { LOOKALIKE_STATES, WATCH_LIMITS, type BrandWatch } from '@phishdown/contract';
import {
  Button,
  DownloadLink,
  LoadingOrFailure,
  Meter,
  Notice,
  Pager,
  Panel,
  Row,
  Spinner,
  StackedTable,
  StaleWarning,
  StateView,
} from '@phishdown/sdk';
import { Hourglass, Radar, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { brandPath } from '../../api/brands';
import { isSweeping, useLookalikes, useSweep } from '../../api/lookalikes';
import { useFailureToast } from '../forms';
import { LookalikeRow } from './LookalikeRow';
import { StateFilters } from './StateFilters';

function whyEmpty(watch: BrandWatch): string {
  if (isSweeping(watch)) return 'The sweep is under way. Names appear here as they are found.';
  return watch.sweep.finishedAt
    ? 'The last sweep found no registered name like yours. It runs again every day.'
    : 'The first sweep starts within five minutes, or when you press Sweep Now.';
}

export function LookalikesPanel({
  brandId,
  watch,
}: {
  brandId: number;
  watch: BrandWatch;
}): ReactElement {
  const [params, setParams] = useSearchParams();
  const state = LOOKALIKE_STATES.find((known) => known === params.get('state'));
  const offset = Number(/^\d{1,9}$/.exec(params.get('offset') ?? '') ?? 0);
  const { data, dataUpdatedAt, error, refetch } = useLookalikes(brandId, state, offset);
  const sweep = useSweep(brandId);
  const failing = useFailureToast();
  const isBusy = sweep.isPending || isSweeping(watch);
  const hasAny = Object.keys(data?.counts ?? {}).length > 0;

  function show(shown: string | undefined, from = 0): void {
    const next = { ...(shown && { state: shown }), ...(from > 0 && { offset: String(from) }) };
    setParams(next, { replace: true });
  }

  const actions = (
    <Row>
      {hasAny && (
        <DownloadLink
          label="Download CSV"
          path={`${brandPath(brandId)}/lookalikes.csv${state ? `?state=${state}` : ''}`}
        />
      )}
      <Button
        $size="sm"
        aria-disabled={isBusy}
        onClick={() => isBusy || sweep.mutate(undefined, failing('The sweep did not start'))}
      >
        {isBusy ? <Spinner /> : <Radar size={15} />} {isBusy ? 'Sweeping…' : 'Sweep Now'}
      </Button>
    </Row>
  );
  return (
    <Panel icon={Radar} title="Look-alike Names" aside={actions}>
      {isSweeping(watch) && (
        <Meter role="progressbar" label="Sweep" percent={100 * (watch.sweep.progress ?? 0)} />
      )}
      {watch.sweep.problem && (
        <Notice tone="yellow" icon={TriangleAlert} title="Some names may be missing">
          {watch.sweep.problem}
        </Notice>
      )}
      {!!data?.counts.waiting && watch.budget.left === 0 && (
        <Notice icon={Hourglass} title="Today’s scans are used up">
          The waiting names are scanned after 04:00 UTC, the likeliest first.
        </Notice>
      )}
      {!data && (
        <LoadingOrFailure title="Could not load the look-alikes" error={error} onRetry={refetch} />
      )}
      {data && <StaleWarning error={error} onRetry={refetch} />}
      {data && hasAny && <StateFilters counts={data.counts} chosen={state} onChoose={show} />}
      {data?.items.length === 0 && (
        <StateView
          level={3}
          icon={Radar}
          title={hasAny ? 'None in this state' : 'No look-alikes yet'}
        >
          {hasAny ? 'Choose All to see the others.' : whyEmpty(watch)}
        </StateView>
      )}
      {!!data?.items.length && (
        <StackedTable label="Look-alikes" columns={['Name', 'State', 'Age', 'Mail servers']}>
          {data.items.map((item) => (
            <LookalikeRow key={item.id} brandId={brandId} item={item} now={dataUpdatedAt} />
          ))}
        </StackedTable>
      )}
      <Pager
        noun="names"
        offset={offset}
        size={WATCH_LIMITS.pageSize}
        total={data?.total ?? 0}
        onMove={(from) => show(state, from)}
      />
    </Panel>
  );
}
