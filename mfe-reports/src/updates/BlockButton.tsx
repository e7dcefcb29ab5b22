import { Button, ConfirmDialog, failureOf, Mono } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useChangeEmailUpdates } from '../api/updates';

/** A block has no end, and a double click on Stop All Mail may land here, so it asks first. */
export function BlockButton({ token, email }: { token: string; email: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { mutate, error, isPending } = useChangeEmailUpdates(token);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Block This Address
      </Button>
      {isOpen && (
        <ConfirmDialog
          title="Block This Address?"
          description="We will not mail it again, even for a report that you file yourself."
          submitLabel="Block for Good"
          isPending={isPending}
          failure={failureOf('That did not work', error)}
          onSubmit={() => mutate('stop', { onSuccess: close })}
          onClose={close}
        >
          <Mono>{email}</Mono>
        </ConfirmDialog>
      )}
    </>
  );
}
