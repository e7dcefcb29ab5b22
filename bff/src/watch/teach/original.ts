// The real page of the taught brand that a scan imitates. Whoever may read the scan may see it.
import type { Original } from '@phishdown/contract';
import type { BrandMarkRow, BrandPageRow, Database, OwnBrandRow } from '@phishdown/db';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { openScan } from '../../scans/open-scan';
import { pathToPart } from '../../scans/present';
import type { StoredScan } from '../../scans/record/documents';
import type { ScanRecords } from '../../scans/services';
import { parseUrlInput } from '../../urls/url-input';
import { findBrand } from './brand-store';
import { marksOf } from './mark-store';
import { pagesOf } from './page-store';
import { sendPicture } from './send-picture';

interface Imitated {
  brand: OwnBrandRow;
  page?: BrandPageRow;
  logo?: BrandMarkRow;
}

export async function originalOf(
  db: Database,
  scan: StoredScan,
  key?: string,
): Promise<Original | null> {
  const imitated = await imitatedBy(db, scan);
  if (!imitated) return null;
  const { brand, page, logo } = imitated;
  return {
    brand: brand.name,
    host: page ? parseUrlInput(page.url).url.hostname : (brand.domains[0] as string),
    screenshotUrl: page ? pathToPart(scan, 'original/screenshot', key) : null,
    logoUrl: logo ? pathToPart(scan, 'original/logo', key) : null,
  };
}

export function originalHandlers({
  db,
  artifacts,
}: ScanRecords): Handlers<RoutesUnder<'/api/scan/{id}/original'>> {
  return {
    async 'GET /api/scan/{id}/original/screenshot'(request) {
      const imitated = await imitatedBy(db, await openScan(db, request));
      return sendPicture(artifacts, request.ctx, imitated?.page?.screenshot_sha256);
    },

    async 'GET /api/scan/{id}/original/logo'(request) {
      const imitated = await imitatedBy(db, await openScan(db, request));
      return sendPicture(artifacts, request.ctx, imitated?.logo?.image_sha256);
    },
  };
}

async function imitatedBy(db: Database, { results }: StoredScan): Promise<Imitated | null> {
  const brand = results?.ownBrandId && (await findBrand(db, results.ownBrandId));
  if (!brand) return null;
  const pages = (await pagesOf(db, brand.id)).filter((page) => page.screenshot_sha256);
  return {
    brand,
    page: pages.find(({ login_fields }) => login_fields.length > 0) ?? pages[0],
    logo: (await marksOf(db, brand.id)).find(({ kind }) => kind === 'logo'),
  };
}
