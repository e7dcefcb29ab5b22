import type { ShellConfig } from '@phishdown/contract';
import type { Attributes, ComponentType, ReactNode } from 'react';
import type { ScanRef } from '../links';

/**
 * The versions of this file's interface that a shell built from it can serve. Raise `newest` when
 * the shell offers something more, and `oldest` when it drops or changes something.
 */
export const HOST_VERSIONS = { oldest: 1, newest: 1 } as const;

/** Starts the key of each of the threat feed's queries, so that another remote can refresh them. */
export const THREAT_FEED_KEY = 'threatFeed';

export interface ToastMessage {
  title: string;
  description: string;
  variant?: 'default' | 'destructive';
}

export interface TakedownTarget {
  scan: ScanRef;
  url: string;
  /** A private scan's address is shown only to those who have the report's key. */
  isPrivate: boolean;
}

export interface AppealTarget {
  /** The name or address that the form starts with. It may be empty. */
  url: string;
}

/** What the shell does for a remote. Every exposed component gets it as its `host` prop. */
export interface HostServices {
  apiBase: string;
  config: ShellConfig;
  toast: (message: ToastMessage) => void;
  requestTakedown: (target: TakedownTarget) => void;
  requestAppeal: (target: AppealTarget) => void;
}

/** Both are as they stand in the page's address, unchecked. */
export interface ScanPageProps {
  scanId?: string;
  accessKey?: string;
}

/** Each exposed module, as `remote/Module`, with the props that it takes besides `host`. */
export interface RemoteProps {
  'scanner/ScanForm': { onUrlChange: (text: string) => void; onScanStart: (url: string) => void };
  'scanner/HomeTools': { url?: string };
  'scanner/LoadingPage': ScanPageProps;
  'scanner/ResultsPage': ScanPageProps;
  'scanner/BatchPage': { batchId?: string; accessKey?: string };
  'scanner/BatchesPage': object;
  'scanner/SearchPage': object;
  'scanner/HostPage': { hostName: string };
  'threatFeed/FeedPage': object;
  'threatFeed/LiveIntelligence': object;
  'threatFeed/SourcesPanel': object;
  'threatFeed/AppealDialog': { target: AppealTarget; onClose: () => void };
  'threatFeed/AppealPage': { appealId?: string };
  'threatFeed/BrandsPage': object;
  'threatFeed/BrandPage': { brandId: string };
  'threatFeed/CampaignsPage': object;
  'threatFeed/CampaignPage': { campaignId: string };
  'reports/TrackingPage': { reportId?: string; accessKey?: string };
  'reports/EmailUpdatesPage': { token: string };
  /** Only the remote's first release, which can still be rolled back to, shows `lists`. */
  'reports/ReviewPage': { lists?: ReactNode };
  'reports/KeysPage': object;
  'reports/WebhooksPage': object;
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
