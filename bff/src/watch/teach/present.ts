import type { BrandSummary, OwnBrand } from '@phishdown/contract';
import type { BrandPageRow, Database, OwnBrandRow } from '@phishdown/db';
import pMap from 'p-map';
import { listBrands, requireBrand } from './brand-store';
import { distinctMarksOf } from './mark-store';
import { pagesOf } from './page-store';

export async function presentBrands(db: Database): Promise<BrandSummary[]> {
  return pMap(await listBrands(db), (brand) => describe(db, brand), { concurrency: 4 });
}

export async function presentBrand(db: Database, id: number): Promise<OwnBrand> {
  return describe(db, await requireBrand(db, id));
}

async function describe(
  db: Database,
  { id, name, names, domains, created_at }: OwnBrandRow,
): Promise<OwnBrand> {
  const base = `/api/operator/brands/${id}`;
  const pages = await pagesOf(db, id);
  const marks = (await distinctMarksOf(db, id)).map((mark) => ({
    id: mark.id,
    kind: mark.kind,
    isUploaded: mark.page_id === null,
    imageUrl: `${base}/marks/${mark.id}`,
  }));
  return {
    id,
    name,
    names,
    domains,
    ...stateOf(pages),
    logoUrl: marks.find(({ kind }) => kind === 'logo')?.imageUrl ?? null,
    createdAt: created_at.toISOString(),
    marks,
    pages: pages.map((page) => ({
      url: page.url,
      status: page.status,
      problem: page.problem,
      title: page.title,
      screenshotUrl: page.screenshot_sha256 && `${base}/pages/${page.id}/screenshot`,
      loginFields: page.login_fields,
    })),
  };
}

/** One page that was seen is enough. */
function stateOf(pages: BrandPageRow[]): Pick<OwnBrand, 'status' | 'problem'> {
  const [first] = pages;
  if (pages.some(({ status }) => status === 'learning'))
    return { status: 'learning', problem: null };
  return first && pages.every(({ status }) => status === 'failed')
    ? { status: 'failed', problem: first.problem }
    : { status: 'ready', problem: null };
}
