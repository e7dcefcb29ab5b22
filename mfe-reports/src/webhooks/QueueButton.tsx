import { deliverySchema } from '@phishdown/contract';
import { Button, useHost } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { useWebhookAction } from '../api/webhooks';

interface QueueButtonProps {
  /** A route that queues a delivery. */
  path: string;
  label: string;
  /** Tells this button from the others of its list. */
  subject: string;
  onQueued?: () => void;
}

export function QueueButton({ path, label, subject, onQueued }: QueueButtonProps): ReactElement {
  const { toast } = useHost();
  const { mutate, isPending } = useWebhookAction(path, deliverySchema);

  function queue(): void {
    if (isPending) return;
    mutate(
      {},
      {
        onSuccess() {
          toast({ title: 'Message Queued', description: 'Deliveries shows how it goes.' });
          onQueued?.();
        },
        onError: ({ message }) =>
          toast({ title: 'Nothing Was Sent', description: message, variant: 'destructive' }),
      },
    );
  }

  return (
    <Button
      $size="sm"
      aria-label={`${label}: ${subject}`}
      aria-disabled={isPending}
      onClick={queue}
    >
      {label}
    </Button>
  );
}
