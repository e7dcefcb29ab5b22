// Learns from the scan of one of a brand's real pages.
import type { BrandPageRow, Database, OwnBrandRow } from '@phishdown/db';
import { keyOf } from '../../brands/words';
import { LimitExceeded } from '../../platform/pool/pool';
import { sha256Of } from '../../platform/sha256';
import type { PageStudy } from '../../scans/analysis/brands/study';
import type { EndedScan } from '../../scans/events';
import { findPages } from '../../scans/record/pages';
import { readPicturedPage } from '../../scans/record/pictured-page';
import { findEvidence, findScan } from '../../scans/record/store';
import type { ScanRecords } from '../../scans/services';
import { hostnameOf, isOnDomains } from '../../urls/host';
import { findBrand, updateBrand } from './brand-store';
import { replacePageMarks } from './mark-store';
import { learnedNames, withNames } from './names';
import { markLearned, markUnseen, pagesOf } from './page-store';
import { changeCatalogue, storePictures } from './publish';

interface Lesson extends Omit<PageStudy, 'look'>, Pick<BrandPageRow, 'looks'> {
  screenshot: Uint8Array | null;
}

const NOT_SEEN = 'The page could not be seen.';
const TOO_COMPLEX = 'The page is too complex to learn from.';

/** Does nothing if the brand no longer waits for this scan. */
export async function learnFromScan(
  records: ScanRecords,
  { brandId, scanId }: EndedScan<'learn_brand'>,
): Promise<void> {
  const waiting = async (db: Database): Promise<[OwnBrandRow, BrandPageRow] | null> => {
    const brand = await findBrand(db, brandId);
    const page = (await pagesOf(db, brandId)).find(({ scan_id }) => scan_id === scanId);
    return brand && page ? [brand, page] : null;
  };
  const [brand] = (await waiting(records.db)) ?? [];
  if (!brand) return;
  const lesson = await lessonOf(records, brand, scanId).catch((error: unknown) => {
    if (error instanceof LimitExceeded) return TOO_COMPLEX;
    throw error;
  });
  if (typeof lesson !== 'string') {
    const pictures = [lesson.screenshot ?? [], lesson.marks.map(({ png }) => png)].flat();
    await storePictures(records.artifacts, brandId, pictures);
  }
  await changeCatalogue(records.db, async (trx) => {
    const still = await waiting(trx);
    if (still && typeof lesson === 'string') await markUnseen(trx, still[1].id, lesson);
    else if (still && typeof lesson !== 'string') await keepLesson(trx, ...still, lesson);
    return brandId;
  });
}

/** Text says why there is no lesson. A phone's view adds only its look. */
async function lessonOf(
  records: ScanRecords,
  brand: OwnBrandRow,
  scanId: number,
): Promise<Lesson | string> {
  const { views = [] } = (await findEvidence(records.db, scanId)) ?? {};
  const rows = await findPages(records, scanId);
  const studies = [];
  let problem = (await findScan(records.db, scanId))?.cause?.message;
  for (const [index, view] of views.entries()) {
    const row = rows.findLast((page) => page.view === index);
    if (!row || (view.unseen && view.unseen.code !== 'partly_read')) continue;
    const page = await readPicturedPage(records, view, row);
    const host = hostnameOf(page.url);
    if (isOnDomains(host, brand.domains))
      studies.push({
        ...(await records.analysis.run('studyPage', page, view.logoBox ?? null)),
        screenshot: page.screenshot,
      });
    else
      problem = `The page leads to ${host}, which is not among the brand's domains. Add it to them if it is yours.`;
  }
  const [first] = studies;
  if (!first) return problem ?? NOT_SEEN;
  return { ...first, looks: studies.flatMap(({ look }) => look ?? []) };
}

async function keepLesson(
  trx: Database,
  brand: OwnBrandRow,
  page: BrandPageRow,
  lesson: Lesson,
): Promise<void> {
  const offered = (await pagesOf(trx, brand.id)).flatMap(({ names }) => names);
  const names = await learnedNames(brand, lesson.names);
  const fresh = names.filter(({ text }) => !offered.includes(keyOf(text)));
  await updateBrand(trx, brand.id, { ...brand, names: withNames(brand.names, fresh) });
  await replacePageMarks(trx, brand.id, page.id, lesson.marks);
  await markLearned(trx, page.id, {
    title: lesson.title || null,
    screenshot_sha256: lesson.screenshot && sha256Of(Buffer.from(lesson.screenshot)),
    login_fields: lesson.loginFields,
    names: [...new Set([...page.names, ...names.map(({ text }) => keyOf(text))])],
    credits: lesson.names
      .filter((seen) => !names.some(({ text }) => text === seen.text))
      .map(({ text }) => keyOf(text)),
    looks: lesson.looks,
  });
}
