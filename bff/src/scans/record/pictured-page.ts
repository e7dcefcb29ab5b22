import type { ScanPageRow } from '@phishdown/db';
import type { PicturedPage } from '../analysis/brands/pictured-page';
import type { ScanRecords } from '../services';
import type { StoredView } from './documents';
import { readMarkup } from './pages';
import { readTraffic } from './traffic';

/** A stored page with its screenshot and its favicon. */
export async function readPicturedPage(
  { artifacts }: ScanRecords,
  view: StoredView,
  page: ScanPageRow,
): Promise<PicturedPage> {
  const read = async (sha256?: string | null): Promise<Buffer | null> =>
    sha256 ? artifacts.read(sha256) : null;
  const traffic = view.trafficSha256 ? await readTraffic(artifacts, view.trafficSha256) : null;
  const icon = traffic?.exchanges.findLast(
    ({ hop, body }) => hop === page.hop && body?.isText === false,
  );
  return {
    url: view.hops[page.hop]?.url ?? '',
    ...(await readMarkup(artifacts, page)),
    screenshot: await read(page.screenshot_sha256),
    favicon: await read(icon?.body?.sha256),
  };
}
