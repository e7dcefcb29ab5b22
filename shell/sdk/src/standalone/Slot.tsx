import { createContext, useContext, type ReactElement } from 'react';
import { useHost } from '../host/context';
import type { ExposedProps, RemoteModule, RemoteModuleId } from '../host/interface';
import type { SlotProps } from '../hosting/slot';
import { Dialog } from '../kit/Dialog';
import { Mono } from '../kit/text';
import { Elsewhere } from './Elsewhere';

export type Modules = { [Id in RemoteModuleId]?: RemoteModule<Id> };

export const ModulesContext = createContext<Modules>({});

/** Shows an exposed module, or says that it is another remote's. */
export function Slot<Id extends RemoteModuleId>({
  id,
  props,
  placement = 'page',
  onDismiss,
}: SlotProps<Id>): ReactElement {
  const host = useHost();
  const exposed: RemoteModule<Id> | undefined = useContext(ModulesContext)[id];
  if (exposed) return <exposed.Component {...({ ...props, host } as ExposedProps<Id>)} />;
  if (placement !== 'overlay') return <Elsewhere level={placement === 'page' ? 1 : 2} />;
  return (
    <Dialog
      title="Not in this remote"
      description={`The shell would open ${id}, with:`}
      onClose={() => onDismiss?.()}
    >
      <Mono>{JSON.stringify(props)}</Mono>
    </Dialog>
  );
}
