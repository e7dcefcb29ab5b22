import type { ShellConfig } from '@phishdown/contract';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { HostContext } from '../host/context';
import type { AppealTarget, HostServices, TakedownTarget } from '../host/interface';
import type { SlotComponent } from './slot';

interface HostProviderProps {
  config: ShellConfig;
  Slot: SlotComponent;
  onToast: HostServices['toast'];
  children: ReactNode;
}

/** Implements the host interface, and shows the dialogs that remotes ask for. */
export function HostProvider({ config, Slot, onToast, children }: HostProviderProps): ReactElement {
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
      toast: onToast,
      requestTakedown: setTakedown,
      requestAppeal: setAppeal,
    }),
    [config, onToast],
  );
  const closeTakedown = (): void => setTakedown(null);
  const closeAppeal = (): void => setAppeal(null);

  return (
    <HostContext value={host}>
      {children}
      {takedown && (
        <Slot
          id="reports/TakedownDialog"
          props={{ target: takedown, onClose: closeTakedown }}
          placement="overlay"
          onDismiss={closeTakedown}
        />
      )}
      {appeal && (
        <Slot
          id="threatFeed/AppealDialog"
          props={{ target: appeal, onClose: closeAppeal }}
          placement="overlay"
          onDismiss={closeAppeal}
        />
      )}
    </HostContext>
  );
}
