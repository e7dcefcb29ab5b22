import type { ComponentProps, ReactElement } from 'react';
import { Dialog } from './Dialog';
import { Form } from './Form';

type ConfirmDialogProps = Pick<ComponentProps<typeof Dialog>, 'title' | 'description' | 'onClose'> &
  Pick<
    ComponentProps<typeof Form>,
    'submitLabel' | 'isPending' | 'failure' | 'onSubmit' | 'children'
  >;

/** Asks before a request that cannot be undone. */
export function ConfirmDialog({
  title,
  description,
  onClose,
  ...form
}: ConfirmDialogProps): ReactElement {
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <Form {...form} variant="danger" canSubmit onCancel={onClose} />
    </Dialog>
  );
}
