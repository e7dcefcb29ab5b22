import type { ShellConfig } from '@phishdown/contract';
import { HostProvider, type ToastMessage } from '@phishdown/sdk';
import { useReducer, type ReactElement, type ReactNode } from 'react';
import { Toaster, type QueuedToast } from '../chrome/Toaster';
import { Remote } from '../remotes/Remote';

function nextToast(last: QueuedToast | null, message: ToastMessage): QueuedToast {
  return { ...message, id: (last?.id ?? 0) + 1 };
}

interface ShellHostProps {
  config: ShellConfig;
  children: ReactNode;
}

/** The host interface, with the shell's toasts and its way of loading a module. */
export function ShellHost({ config, children }: ShellHostProps): ReactElement {
  const [toast, showToast] = useReducer(nextToast, null);
  return (
    <>
      <HostProvider config={config} Slot={Remote} onToast={showToast}>
        {children}
      </HostProvider>
      <Toaster toast={toast} />
    </>
  );
}
