import pMap from 'p-map';
import { laterHopValues } from '../analysis/echoes';
import type { KitVisit } from '../analysis/kits/capture';
import type { StoredKitView } from '../analysis/kits/explain';
import type { ScanRecords } from '../services';
import type { StoredView } from './documents';
import { findPages, readMarkup } from './pages';
import { readTraffic } from './traffic';

const READS_AT_ONCE = 4;

/** A stored scan's views as kit rules read them. The record lacks the values of cookies that scripts set. */
export async function readKitViews(
  records: ScanRecords,
  scanId: number,
  views: StoredView[],
): Promise<StoredKitView[]> {
  const rows = await findPages(records, scanId);
  return Promise.all(
    views.map(async (view, index) => ({
      ...(await readVisit(records, view)),
      values: laterHopValues(views),
      pages: await Promise.all(
        rows
          .filter((row) => row.view === index)
          .map(async (row) => ({
            step: row.step,
            hop: row.hop,
            ...(await readMarkup(records.artifacts, row)),
          })),
      ),
    })),
  );
}

async function readVisit(
  { artifacts }: ScanRecords,
  { hops, trafficSha256 }: StoredView,
): Promise<KitVisit> {
  const traffic = trafficSha256 ? await readTraffic(artifacts, trafficSha256) : null;
  const exchanges = await pMap(
    traffic?.exchanges ?? [],
    async ({ body, ...exchange }) => ({
      ...exchange,
      body: body?.isText ? ((await artifacts.read(body.sha256))?.toString() ?? null) : null,
    }),
    { concurrency: READS_AT_ONCE },
  );
  return { hops, exchanges, cookies: traffic?.cookies ?? [] };
}
