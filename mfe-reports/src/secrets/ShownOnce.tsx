import { Button, Notice } from '@phishdown/sdk';
import { EyeOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface ShownOnceProps {
  noun: string;
  onDone: () => void;
  children: ReactNode;
}

/** The warning beside a secret that cannot be shown again. */
export function ShownOnce({ noun, onDone, children }: ShownOnceProps): ReactElement {
  const done = (
    <Button $size="sm" onClick={onDone}>
      I Have Saved It
    </Button>
  );
  return (
    <Notice tone="yellow" icon={EyeOff} title={`Copy the ${noun} now`} action={done}>
      {children}
    </Notice>
  );
}
