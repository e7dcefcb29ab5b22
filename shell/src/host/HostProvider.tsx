import type { ShellConfig } from '@phishdown/contract';
import { HostContext, type HostServices, type TakedownTarget } from '@phishdown/sdk';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Toaster, type QueuedToast } from '../chrome/Toaster';
import { Remote } from '../remotes/Remote';

interface HostProviderProps {
  config: ShellConfig;
  children: ReactNode;
}

/** Implements the host interface, and shows the toast and the dialog that remotes ask for. */
export function HostProvider({ config, children }: HostProviderProps): ReactElement {
  const [toast, setToast] = useState<QueuedToast | null>(null);
  const [takedown, setTakedown] = useState<TakedownTarget | null>(null);

  // The dialog belongs to the page that asked for it.
  const { pathname } = useLocation();
  const [shownPath, setShownPath] = useState(pathname);
  if (pathname !== shownPath) {
    setShownPath(pathname);
    setTakedown(null);
  }

  const host = useMemo<HostServices>(
    () => ({
      apiBase: config.apiBase,
      config,
      toast: (message) => setToast((last) => ({ ...message, id: (last?.id ?? 0) + 1 })),
      requestTakedown: setTakedown,
    }),
    [config],
  );
  const closeTakedown = (): void => setTakedown(null);

  return (
    <HostContext value={host}>
      {children}
      {takedown && (
        <Remote
          id="reports/TakedownDialog"
          props={{ target: takedown, onClose: closeTakedown }}
          placement="overlay"
          onDismiss={closeTakedown}
        />
      )}
      <Toaster toast={toast} />
    </HostContext>
  );
}
