import type { ReactElement } from 'react';
import type { RemoteModuleId, RemoteProps } from '../host/interface';
import { ROUTES } from '../links';
import { Slot } from './Slot';

export interface Address {
  id?: string;
  token?: string;
  accessKey?: string;
}

export interface Page {
  id: RemoteModuleId;
  path: string;
  render: (address: Address) => ReactElement;
}

function page<Id extends RemoteModuleId>(
  id: Id,
  path: string,
  propsAt: (address: Address) => RemoteProps[Id],
): Page {
  return { id, path, render: (at) => <Slot key={at.id} id={id} props={propsAt(at)} /> };
}

/** The modules that are whole pages, at the shell's routes. */
export const PAGES: Page[] = [
  page('scanner/LoadingPage', ROUTES.scanLoading, ({ id, accessKey }) => ({
    scanId: id,
    accessKey,
  })),
  page('scanner/ResultsPage', ROUTES.scan, ({ id, accessKey }) => ({ scanId: id, accessKey })),
  page('threatFeed/FeedPage', ROUTES.threatFeed, () => ({})),
  page('threatFeed/AppealPage', ROUTES.appeals, ({ id }) => ({ appealId: id })),
  page('reports/TrackingPage', ROUTES.reports, ({ id, accessKey }) => ({
    reportId: id,
    accessKey,
  })),
  page('reports/EmailUpdatesPage', ROUTES.emailUpdates, ({ token = '' }) => ({ token })),
  page('reports/ReviewPage', ROUTES.review, () => ({
    lists: <p>The threat feed fills this tab.</p>,
  })),
];
