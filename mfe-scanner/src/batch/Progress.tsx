import type { Batch } from '@phishdown/contract';
import { Announcement, formatCount, formatNumber, Meter, Muted, Row, Stack } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { isRunning } from '../api/batch';
import { roughTime } from '../rough-time';

function headlineOf(batch: Batch): string {
  const cancelled = batch.items.filter(({ state }) => state === 'cancelled').length;
  const done = `${formatNumber(batch.finished - cancelled)} of ${formatCount(batch.total, 'link')} done`;
  if (batch.isCancelled) return `Cancelled: ${done}`;
  return isRunning(batch) ? done : `Finished: ${done}`;
}

function outlookOf(batch: Batch): string {
  if (!isRunning(batch)) return `${formatCount(batch.malicious, 'threat')} found`;
  if (batch.isCancelled) return 'The scans that had started are finishing';
  if (batch.secondsLeft === null) return 'Working out the time left';
  return `Time left: ${roughTime(batch.secondsLeft)}`;
}

export function Progress({ batch }: { batch: Batch }): ReactElement {
  const [headline, outlook] = [headlineOf(batch), outlookOf(batch)];
  return (
    <Stack $gap={2}>
      <Row $justify="space-between">
        <strong>{headline}</strong>
        <Muted>{outlook}</Muted>
      </Row>
      {!batch.isCancelled && (
        <Meter
          role="progressbar"
          label="Batch progress"
          percent={(batch.finished / Math.max(batch.total, 1)) * 100}
        />
      )}
      <Announcement text={isRunning(batch) ? '' : `${headline}. ${outlook}.`} />
    </Stack>
  );
}
