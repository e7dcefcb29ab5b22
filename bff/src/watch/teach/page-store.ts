// The only module that writes `brand_pages`.
import { storableJson, storableText, type BrandPageRow, type Database } from '@phishdown/db';
import { submitScan } from '../../scans/submit';
import { parseUrlInput } from '../../urls/url-input';

declare module '../../scans/purpose' {
  interface ScanPurposes {
    learn_brand: { brandId: number };
  }
}

type Lesson = Pick<
  BrandPageRow,
  'title' | 'screenshot_sha256' | 'login_fields' | 'names' | 'credits' | 'looks'
>;

export function pagesOf(db: Database, brandId: number): Promise<BrandPageRow[]> {
  return db('brand_pages').where({ brand_id: brandId }).orderBy('id');
}

/** Makes these the brand's pages, and has those that are new visited, or all of them. */
export async function setPages(
  trx: Database,
  brandId: number,
  urls: string[],
  isVisitingAll = false,
): Promise<void> {
  await trx('brand_pages').where({ brand_id: brandId }).whereNotIn('url', urls).delete();
  const known = (await pagesOf(trx, brandId)).map(({ url }) => url);
  for (const url of urls.filter((each) => isVisitingAll || !known.includes(each))) {
    const target = parseUrlInput(url);
    const { scan } = await submitScan(
      trx,
      {
        url: target.url.href,
        isSchemeAssumed: target.isSchemeAssumed,
        userAgent: 'desktop',
        referrer: 'none',
      },
      { kind: 'system', purpose: { kind: 'learn_brand', brandId } },
    );
    await trx('brand_pages')
      .insert({ brand_id: brandId, url, status: 'learning', problem: null, scan_id: scan.id })
      .onConflict(['brand_id', 'url'])
      .merge(['status', 'problem', 'scan_id']);
  }
}

export async function markLearned(trx: Database, id: number, lesson: Lesson): Promise<void> {
  await trx('brand_pages')
    .where({ id })
    .update({
      ...lesson,
      title: lesson.title && storableText(lesson.title),
      login_fields: lesson.login_fields.map(storableText),
      looks: storableJson(lesson.looks),
      status: 'ready',
      scan_id: null,
    });
}

/** What an earlier visit taught is kept. */
export async function markUnseen(trx: Database, id: number, problem: string): Promise<void> {
  await trx('brand_pages')
    .where({ id })
    .update({ status: 'failed', problem: storableText(problem), scan_id: null });
}
