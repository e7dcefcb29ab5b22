import type { ReactElement } from 'react';
import type { RemoteModuleId, RemoteProps, ScanPageProps } from '../host/interface';
import type { SlotComponent } from './slot';

/** A path's parameters, and the access key from its query. */
type Address = Record<string, string | undefined>;

export interface PageRoute {
  path: string;
  id: RemoteModuleId;
  isIndexed: boolean;
  /** A second path, which is replaced by the first with its `:id` and query kept. */
  alias?: string;
  render: (address: Address, Slot: SlotComponent) => ReactElement;
}

function page<Id extends RemoteModuleId>(
  path: string,
  id: Id,
  propsAt: (address: Address, Slot: SlotComponent) => RemoteProps[Id],
  { isIndexed = true, alias }: Partial<Pick<PageRoute, 'isIndexed' | 'alias'>> = {},
): PageRoute {
  return {
    path,
    id,
    isIndexed,
    alias,
    render: (address, Slot) => <Slot id={id} props={propsAt(address, Slot)} />,
  };
}

const scanProps = ({ id, accessKey }: Address): ScanPageProps => ({ scanId: id, accessKey });

/** The exposed modules that are whole pages. */
export const PAGES: PageRoute[] = [
  page('/scan-loading/:id?', 'scanner/LoadingPage', scanProps, { alias: '/results/:id' }),
  page('/scan/:id?', 'scanner/ResultsPage', scanProps, { alias: '/scan-results/:id' }),
  page('/batches', 'scanner/BatchesPage', () => ({}), { isIndexed: false }),
  page('/batches/:id', 'scanner/BatchPage', ({ id, accessKey }) => ({ batchId: id, accessKey }), {
    isIndexed: false,
  }),
  page('/search', 'scanner/SearchPage', () => ({}), { isIndexed: false }),
  page('/hosts/:host', 'scanner/HostPage', ({ host = '' }) => ({ hostName: host }), {
    isIndexed: false,
  }),
  page('/threat-feed', 'threatFeed/FeedPage', () => ({}), { alias: '/threats' }),
  page('/appeals/:id?', 'threatFeed/AppealPage', ({ id }) => ({ appealId: id })),
  page('/brands', 'threatFeed/BrandsPage', () => ({}), { isIndexed: false }),
  page('/brands/:id', 'threatFeed/BrandPage', ({ id = '' }) => ({ brandId: id }), {
    isIndexed: false,
  }),
  page('/campaigns', 'threatFeed/CampaignsPage', () => ({}), { isIndexed: false }),
  page('/campaigns/:id', 'threatFeed/CampaignPage', ({ id = '' }) => ({ campaignId: id }), {
    isIndexed: false,
  }),
  page(
    '/reports/:id?',
    'reports/TrackingPage',
    ({ id, accessKey }) => ({
      reportId: id,
      accessKey,
    }),
    { alias: '/track/:id' },
  ),
  page('/updates/:token', 'reports/EmailUpdatesPage', ({ token = '' }) => ({ token }), {
    isIndexed: false,
  }),
  page(
    '/review',
    'reports/ReviewPage',
    (_address, Slot) => ({
      lists: <Slot id="threatFeed/SourcesPanel" props={{}} placement="section" />,
    }),
    { isIndexed: false },
  ),
  page('/keys', 'reports/KeysPage', () => ({}), { isIndexed: false }),
  page('/webhooks', 'reports/WebhooksPage', () => ({}), { isIndexed: false }),
];
