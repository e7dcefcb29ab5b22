import type { ShellConfig } from '@phishdown/contract';
import { Bell } from 'lucide-react';
import { useContext, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { HostContext } from '../host/context';
import type {
  AppealTarget,
  HostServices,
  RemoteModuleId,
  TakedownTarget,
  ToastMessage,
} from '../host/interface';
import { Notice } from '../kit/Notice';
import { color, layer } from '../theme/tokens';
import { ModulesContext, Slot } from './Slot';

const TOAST_MS = 5000;

const Corner = styled.div`
  position: fixed;
  inset: auto 1rem 1rem auto;
  z-index: ${layer.toast};
  max-width: 24rem;
  background: ${color.surface};
`;

interface ServicesProps {
  config: ShellConfig;
  children: ReactNode;
}

/** The host interface. A request for another remote's dialog shows as a toast. */
export function Services({ config, children }: ServicesProps): ReactElement {
  const modules = useContext(ModulesContext);
  const [toast, setToast] = useState<ToastMessage | null>(null);
  const [takedown, setTakedown] = useState<TakedownTarget | null>(null);
  const [appeal, setAppeal] = useState<AppealTarget | null>(null);

  useEffect(() => {
    const timer = setTimeout(() => setToast(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const host = useMemo<HostServices>(() => {
    const absent = (id: RemoteModuleId) => (target: AppealTarget) =>
      setToast({ title: `The shell would open ${id}`, description: target.url });
    return {
      apiBase: config.apiBase,
      config,
      toast: setToast,
      requestTakedown: modules['reports/TakedownDialog']
        ? setTakedown
        : absent('reports/TakedownDialog'),
      requestAppeal: modules['threatFeed/AppealDialog']
        ? setAppeal
        : absent('threatFeed/AppealDialog'),
    };
  }, [config, modules]);

  return (
    <HostContext value={host}>
      {children}
      {takedown && (
        <Slot
          id="reports/TakedownDialog"
          props={{ target: takedown, onClose: () => setTakedown(null) }}
        />
      )}
      {appeal && (
        <Slot
          id="threatFeed/AppealDialog"
          props={{ target: appeal, onClose: () => setAppeal(null) }}
        />
      )}
      <Corner role="status">
        {toast && (
          <Notice
            icon={Bell}
            title={toast.title}
            tone={toast.variant === 'destructive' ? 'red' : 'accent'}
          >
            {toast.description}
          </Notice>
        )}
      </Corner>
    </HostContext>
  );
}
