import type { Batch } from '@phishdown/contract';
import { Button, Dialog, formatCount, Notice, Row, Spinner } from '@phishdown/sdk';
import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCancelBatch, type BatchRef } from '../api/batch';

interface CancelDialogProps {
  batch: Batch;
  batchRef: BatchRef;
  onClose: () => void;
}

/** It has buttons of its own, since a form's "Cancel" would here mean the opposite. */
export function CancelDialog({ batch, batchRef, onClose }: CancelDialogProps): ReactElement {
  const { mutate, isPending, error } = useCancelBatch(batchRef);
  const waiting = batch.items.filter(({ state }) => state === 'waiting').length;
  return (
    <Dialog
      title="Cancel This Batch?"
      description={`This drops ${formatCount(waiting, 'waiting link')}, and each one’s credit is given back. Scans that have started will finish, and the results so far stay.`}
      onClose={onClose}
    >
      {error && (
        <Notice role="alert" tone="red" icon={CircleAlert} title="The batch was not cancelled">
          {error.message}
        </Notice>
      )}
      <Row $justify="flex-end">
        <Button onClick={onClose}>Keep Scanning</Button>
        <Button
          $variant="danger"
          disabled={isPending}
          onClick={() => mutate(undefined, { onSuccess: onClose })}
        >
          {isPending && <Spinner />} Cancel Batch
        </Button>
      </Row>
    </Dialog>
  );
}
