import { createContext, useContext, type ReactElement } from 'react';
import { useHost } from '../host/context';
import type { ExposedProps, RemoteModule, RemoteModuleId, RemoteProps } from '../host/interface';

export type Modules = { [Id in RemoteModuleId]?: RemoteModule<Id> };

export const ModulesContext = createContext<Modules>({});

interface SlotProps<Id extends RemoteModuleId> {
  id: Id;
  props: RemoteProps[Id];
}

/** Shows an exposed module, or nothing if it is another remote's. */
export function Slot<Id extends RemoteModuleId>({ id, props }: SlotProps<Id>): ReactElement | null {
  const host = useHost();
  const exposed: RemoteModule<Id> | undefined = useContext(ModulesContext)[id];
  return exposed ? <exposed.Component {...({ ...props, host } as ExposedProps<Id>)} /> : null;
}
