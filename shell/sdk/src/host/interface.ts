import type { ShellConfig } from '@phishdown/contract';
import type { Attributes, ComponentType } from 'react';
import type { ScanRef } from '../links';

/**
 * The versions of this file's interface that a shell built from it can serve. Raise `newest` when
 * the shell offers something more, and `oldest` when it drops or changes something.
 */
export const HOST_VERSIONS = { oldest: 1, newest: 1 } as const;

export interface ToastMessage {
  title: string;
  description: string;
  variant?: 'default' | 'destructive';
}

export interface TakedownTarget {
  scan: ScanRef;
  url: string;
  /** The address of a private scan must reach no third party. */
  isPrivate: boolean;
}

/** What the shell does for a remote. Every exposed component gets it as its `host` prop. */
export interface HostServices {
  apiBase: string;
  config: ShellConfig;
  toast: (message: ToastMessage) => void;
  requestTakedown: (target: TakedownTarget) => void;
}

/** Both are as they stand in the page's address, unchecked. */
export interface ScanPageProps {
  scanId?: string;
  accessKey?: string;
}

/** Each exposed module, as `remote/Module`, with the props that it takes besides `host`. */
export interface RemoteProps {
  'scanner/ScanForm': { onUrlChange: (text: string) => void; onScanStart: (url: string) => void };
  'scanner/ToolsGrid': { url?: string };
  'scanner/LoadingPage': ScanPageProps;
  'scanner/ResultsPage': ScanPageProps;
  'threatFeed/FeedPage': object;
  'threatFeed/LiveIntelligence': object;
  'reports/TrackingPage': { reportId?: string };
  'reports/TakedownDialog': { target: TakedownTarget; onClose: () => void };
}

export type RemoteModuleId = keyof RemoteProps;

export type ExposedProps<Id extends RemoteModuleId> = RemoteProps[Id] &
  Attributes & { host: HostServices };

/** The default export of an exposed module. */
export interface RemoteModule<Id extends RemoteModuleId> {
  /** The version of the host interface that the module needs. */
  hostVersion: number;
  Component: ComponentType<ExposedProps<Id>>;
}
