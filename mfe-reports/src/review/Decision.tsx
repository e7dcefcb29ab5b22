import { MAX_REASON_LENGTH } from '@phishdown/contract';
import { Button, Dialog, failureOf, Form, Mono, TextField, useApi, useHost } from '@phishdown/sdk';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { OPERATOR_KEY } from '../api/operator';
import type { DecisionSpec } from './decisions';

export interface DecisionProps extends DecisionSpec {
  /** Shown in the place of `subject`. */
  details?: ReactNode;
}

export function Confirmation(props: DecisionProps & { onClose: () => void }): ReactElement {
  const { label, subject, details, consequence, done, needsReason = false, send, onClose } = props;
  const api = useApi();
  const queryClient = useQueryClient();
  const { toast } = useHost();
  const [reason, setReason] = useState('');
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => send(api, needsReason ? { reason: reason.trim() } : {}),
    onSuccess: async (outcome) => {
      await queryClient.invalidateQueries({ queryKey: OPERATOR_KEY });
      toast({ title: outcome ?? done, description: subject });
      onClose();
    },
  });
  return (
    <Dialog title={`${label}?`} description={consequence} onClose={onClose}>
      <Form
        submitLabel={label}
        variant={needsReason ? 'danger' : 'primary'}
        focusesSubmit={!needsReason}
        canSubmit={!needsReason || reason.trim() !== ''}
        isPending={isPending}
        failure={failureOf('That did not work', error)}
        onSubmit={mutate}
        onCancel={onClose}
      >
        {details ?? <Mono>{subject}</Mono>}
        {needsReason && (
          <TextField
            label="Reason"
            hint="Anyone with the ID can read it."
            required
            autoFocus
            rows={3}
            maxLength={MAX_REASON_LENGTH}
            value={reason}
            onChange={setReason}
          />
        )}
      </Form>
    </Dialog>
  );
}

/** A button for something that the operator cannot take back, so it asks first. */
export function Decision({
  disabled,
  ...decision
}: DecisionProps & { disabled?: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        $size="sm"
        $variant={decision.variant}
        aria-haspopup="dialog"
        disabled={disabled}
        onClick={() => setOpen(true)}
      >
        {decision.label}
      </Button>
      {isOpen && <Confirmation {...decision} onClose={() => setOpen(false)} />}
    </>
  );
}
