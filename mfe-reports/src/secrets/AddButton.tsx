import { Button } from '@phishdown/sdk';
import { Plus } from 'lucide-react';
import type { ReactElement, Ref } from 'react';

interface AddButtonProps {
  ref: Ref<HTMLButtonElement>;
  label: string;
  onClick: () => void;
}

/** Opens the dialog that makes a key or a webhook. */
export function AddButton({ ref, label, onClick }: AddButtonProps): ReactElement {
  return (
    <Button ref={ref} $variant="primary" aria-haspopup="dialog" onClick={onClick}>
      <Plus size={16} /> {label}
    </Button>
  );
}
