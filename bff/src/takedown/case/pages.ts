// The only module that writes `case_pages`: the addresses that a case's checks visit.
import type { Case } from '@phishdown/contract';
import { storableText, type CasePageRow, type Database, type Knex } from '@phishdown/db';
import { pageTarget } from './target';

const MOST_PAGES = 20;

export type NewPage = Omit<CasePageRow, 'id' | 'case_id' | 'created_at'>;
/** What later visits to a page are compared with. */
export type ReferenceScan = Pick<CasePageRow, 'scan_id' | 'was_malicious'>;

/** Oldest first. A case always has one. */
export function pagesOf(db: Database, caseId: number): Promise<CasePageRow[]> {
  return db('case_pages').where({ case_id: caseId }).orderBy('id');
}

/** Adds a page to a locked case, or brings it up to date. Each link that leads to it, and each exit that shows it, gets a row of its own. */
export async function addPage(trx: Database, caseId: number, page: NewPage): Promise<void> {
  const { url, scan_id, was_malicious, user_agent, referrer, location, is_up, entry_url } = page;
  const atAddress = (): Knex.QueryBuilder => trx('case_pages').where({ case_id: caseId, url });
  if (is_up) await atAddress().update({ is_up });
  if (page.is_unreviewed) await atAddress().update({ is_unreviewed: true });
  if (was_malicious)
    await atAddress()
      .where({ was_malicious: false })
      .update({ scan_id, was_malicious, user_agent, referrer, location });
  const known = (await pagesOf(trx, caseId)).filter(
    (other) => other.url === url && (other.location === location || !is_up),
  );
  if (known.some((other) => entry_url === null || other.entry_url === entry_url)) return;
  await trx('case_pages').insert({
    ...page,
    shown_url: storableText(page.shown_url),
    case_id: caseId,
  });
  await trimPages(trx, caseId);
}

/** Puts a page in place of those that rest on an earlier scan. */
export async function replacePages(
  trx: Database,
  caseId: number,
  scanId: number,
  page: NewPage,
): Promise<void> {
  await trx('case_pages').where({ case_id: caseId, scan_id: scanId }).delete();
  await addPage(trx, caseId, page);
}

/** The first page stays. Of the rest, the oldest goes that is down or has another row, or else the oldest. */
async function trimPages(trx: Database, caseId: number): Promise<void> {
  const pages = await pagesOf(trx, caseId);
  if (pages.length <= MOST_PAGES) return;
  const isRepeated = (page: CasePageRow): boolean =>
    pages.some(
      (other) =>
        other !== page &&
        other.location === page.location &&
        pageTarget(other.url) === pageTarget(page.url),
    );
  const spare = pages.slice(1).find((page) => !page.is_up || isRepeated(page)) ?? pages[1];
  await trx('case_pages').where({ id: spare?.id }).delete();
}

export async function updatePage(
  trx: Database,
  { case_id, url }: CasePageRow,
  changes: Partial<Pick<CasePageRow, 'is_up' | 'is_unreviewed' | 'scan_id'>>,
): Promise<void> {
  await trx('case_pages').where({ case_id, url }).update(changes);
}

/**
 * Nobody has found these pages malicious, so they must not keep an approved case open just by being there. From now
 * on they count as up only while they show what `reference` saw.
 */
export async function doubtUnprovenPages(
  trx: Database,
  caseId: number,
  { scan_id, was_malicious }: ReferenceScan,
): Promise<void> {
  await trx('case_pages')
    .where({ case_id: caseId, was_malicious: false })
    .update({
      scan_id,
      was_malicious,
      is_up: false,
      is_unreviewed: trx.raw('is_up or is_unreviewed'),
    });
}

export async function movePages(
  trx: Database,
  fromCaseId: number,
  toCaseId: number,
): Promise<void> {
  for (const { id: _id, created_at: _at, ...page } of await pagesOf(trx, fromCaseId))
    await addPage(trx, toCaseId, page);
  await trx('case_pages').where({ case_id: fromCaseId }).delete();
}

/** The page that stands for a case: the one at this address, or else one that was malicious, or else the first. */
export async function leadingPageOf(
  db: Database,
  caseId: number,
  url?: string,
): Promise<CasePageRow> {
  const pages = await pagesOf(db, caseId);
  const same = pages.filter((page) => url && pageTarget(page.url) === pageTarget(url));
  const candidates = same.length > 0 ? same : pages;
  return candidates.find(({ was_malicious }) => was_malicious) ?? (candidates[0] as CasePageRow);
}

export function presentPages(pages: CasePageRow[]): Case['pages'] {
  return [...new Set(pages.map(({ shown_url }) => shown_url))].map((url) => ({
    url,
    isUp: pages.some(({ shown_url, is_up }) => shown_url === url && is_up),
  }));
}
