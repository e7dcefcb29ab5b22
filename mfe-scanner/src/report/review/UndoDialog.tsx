import { reviewSchema, UNDO_CONSEQUENCE } from '@phishdown/contract';
import { Dialog, failureOf, Form, useApi } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { useVerdictChange } from './use-verdict-change';

interface UndoDialogProps {
  reviewId: number;
  onClose: () => void;
}

export function UndoDialog({ reviewId, onClose }: UndoDialogProps): ReactElement {
  const api = useApi();
  const { mutate, error, isPending } = useVerdictChange(
    () => api.post(`/api/operator/reviews/${reviewId}/undo`, reviewSchema, {}),
    'Verdict Undone',
    onClose,
  );
  return (
    <Dialog title="Undo This Verdict?" description={UNDO_CONSEQUENCE} onClose={onClose}>
      <Form
        submitLabel="Undo"
        focusesSubmit
        canSubmit
        isPending={isPending}
        failure={failureOf('That did not work', error)}
        onSubmit={mutate}
        onCancel={onClose}
      />
    </Dialog>
  );
}
