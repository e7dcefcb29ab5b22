import { CircleAlert } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button, type ButtonVariant } from './Button';
import { Row, Stack } from './layout';
import { Notice } from './Notice';
import { Spinner } from './Spinner';
import { Untrusted } from './text';

interface FormProps extends Pick<ComponentProps<'form'>, 'onKeyDown'> {
  submitLabel: string;
  pendingLabel?: string;
  variant?: ButtonVariant;
  canSubmit: boolean;
  isPending: boolean;
  /** Shown in the form, since a modal dialog hides toasts from screen readers. */
  failure: { title: string; description: string } | null;
  onSubmit: () => void;
  onCancel?: () => void;
  children?: ReactNode;
}

/** On a phone, the end of a long form is off the screen. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** Fields, then what went wrong, then the buttons. It sends one request at a time. */
export function Form(props: FormProps): ReactElement {
  const { submitLabel, pendingLabel = 'Submitting...', variant = 'primary' } = props;
  const { canSubmit, isPending, failure, onSubmit, onCancel, onKeyDown, children } = props;
  return (
    <Stack
      as="form"
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) onSubmit();
      }}
    >
      {children}
      {failure && (
        <Notice ref={reveal} role="alert" tone="red" icon={CircleAlert} title={failure.title}>
          <Untrusted>{failure.description}</Untrusted>
        </Notice>
      )}
      <Row $justify="flex-end">
        {onCancel && (
          <Button type="button" onClick={onCancel}>
            Cancel
          </Button>
        )}
        <Button $variant={variant} disabled={!canSubmit || isPending}>
          {isPending && <Spinner />}
          {isPending ? pendingLabel : submitLabel}
        </Button>
      </Row>
    </Stack>
  );
}
