import type { ReactNode } from 'react';
import type { RemoteModuleId, RemoteProps } from '../host/interface';

export type Placement = 'page' | 'section' | 'overlay';

export interface SlotProps<Id extends RemoteModuleId> {
  id: Id;
  props: RemoteProps[Id];
  placement?: Placement;
  /** Closes an overlay whose module cannot be shown. */
  onDismiss?: () => void;
}

/** How a host shows one exposed module: the shell loads it, and a stand-alone page has it bundled. */
export type SlotComponent = <Id extends RemoteModuleId>(props: SlotProps<Id>) => ReactNode;
