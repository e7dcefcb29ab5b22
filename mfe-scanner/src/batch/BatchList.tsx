import { OPERATOR_PAGE_SIZE, type BatchSummary } from '@phishdown/contract';
import {
  Badge,
  Button,
  DividedList,
  formatCount,
  formatDateTime,
  formatNumber,
  links,
  LoadingOrFailure,
  Muted,
  PaddedCard,
  revealInvisible,
  Row,
  Stack,
  StaleWarning,
  StateView,
  Untrusted,
} from '@phishdown/sdk';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { isRunning, useBatches } from '../api/batch';

function stateOf(batch: BatchSummary): string {
  if (batch.isCancelled) return 'Cancelled';
  if (!isRunning(batch)) return 'Finished';
  return `${formatNumber(batch.finished)} of ${formatNumber(batch.total)} done`;
}

function Entry({ batch }: { batch: BatchSummary }): ReactElement {
  const { id, name, madeBy, createdAt, total, malicious } = batch;
  const facts = [formatCount(total, 'link'), formatDateTime(createdAt), madeBy];
  return (
    <Row as="li" $justify="space-between">
      <Stack $gap={0.5}>
        <Link to={links.batch(id)}>
          Batch #{id}
          {name && <Untrusted>: {revealInvisible(name)}</Untrusted>}
        </Link>
        <Muted>
          <Untrusted>{facts.filter(Boolean).join(' · ')}</Untrusted>
        </Muted>
      </Stack>
      <Row>
        {malicious > 0 && <Badge $tone="red">{formatCount(malicious, 'threat')}</Badge>}
        <Badge $tone={isRunning(batch) ? 'accent' : 'neutral'}>{stateOf(batch)}</Badge>
      </Row>
    </Row>
  );
}

export function BatchList(): ReactElement {
  const [params] = useSearchParams();
  const page = Number(/^[1-9]\d{0,5}$/.exec(params.get('page') ?? '')?.[0] ?? 1);
  const { data, error, refetch } = useBatches((page - 1) * OPERATOR_PAGE_SIZE);
  if (!data) {
    return (
      <LoadingOrFailure
        level={2}
        title="The batches could not be loaded"
        error={error}
        onRetry={refetch}
      />
    );
  }
  const turn = (to: number, label: string): ReactElement => (
    <Button as={Link} to={`?page=${to}`} $size="sm">
      {label}
    </Button>
  );
  return (
    <>
      <StaleWarning error={error} onRetry={refetch} />
      <PaddedCard>
        {data.items.length === 0 ? (
          <StateView level={2} icon={ListChecks} title="No batches here">
            A batch that you start while you are signed in is listed on this page.
          </StateView>
        ) : (
          <DividedList aria-label="Batches">
            {data.items.map((batch) => (
              <Entry key={batch.id} batch={batch} />
            ))}
          </DividedList>
        )}
      </PaddedCard>
      <Row $justify="flex-end">
        {page > 1 && turn(page - 1, 'Newer')}
        {page * OPERATOR_PAGE_SIZE < data.total && turn(page + 1, 'Older')}
      </Row>
    </>
  );
}
