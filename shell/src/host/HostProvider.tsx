import type { ShellConfig } from '@phishdown/contract';
import {
  HostContext,
  type AppealTarget,
  type HostServices,
  type TakedownTarget,
} from '@phishdown/sdk';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Toaster, type QueuedToast } from '../chrome/Toaster';
import { Remote } from '../remotes/Remote';

interface HostProviderProps {
  config: ShellConfig;
  children: ReactNode;
}

/** Implements the host interface, and shows the toast and the dialogs that remotes ask for. */
export function HostProvider({ config, children }: HostProviderProps): ReactElement {
  const [toast, setToast] = useState<QueuedToast | null>(null);
  const [takedown, setTakedown] = useState<TakedownTarget | null>(null);
  const [appeal, setAppeal] = useState<AppealTarget | null>(null);

  // A dialog belongs to the page that asked for it.
  const { pathname } = useLocation();
  const [shownPath, setShownPath] = useState(pathname);
  if (pathname !== shownPath) {
    setShownPath(pathname);
    setTakedown(null);
    setAppeal(null);
  }

  const host = useMemo<HostServices>(
    () => ({
      apiBase: config.apiBase,
      config,
      toast: (message) => setToast((last) => ({ ...message, id: (last?.id ?? 0) + 1 })),
      requestTakedown: setTakedown,
      requestAppeal: setAppeal,
    }),
    [config],
  );
  const closeTakedown = (): void => setTakedown(null);
  const closeAppeal = (): void => setAppeal(null);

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
      {appeal && (
        <Remote
          id="threatFeed/AppealDialog"
          props={{ target: appeal, onClose: closeAppeal }}
          placement="overlay"
          onDismiss={closeAppeal}
        />
      )}
      <Toaster toast={toast} />
    </HostContext>
  );
}
