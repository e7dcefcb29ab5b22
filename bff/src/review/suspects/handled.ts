// A page that has a case or is on a list needs no place in the queue.
import type { Database } from '@phishdown/db';
import { matchesFor } from '../../listing/match';
import { pagesOf } from '../../takedown/case/pages';
import { isOpen, type StoredCase } from '../../takedown/case/store';
import { covers, pageTarget } from '../../takedown/case/target';
import { siteOf } from '../../urls/site';
import { markDecided, waitingSuspects, withdrawSuspect } from './store';

export async function isListed(db: Database, url: string): Promise<boolean> {
  return (await matchesFor(db, new URL(url))).length > 0;
}

/** Gives the test of whether one of these cases is open on a page. */
export async function reachOf(
  db: Database,
  cases: StoredCase[],
): Promise<(target: string) => boolean> {
  const open = cases.filter(isOpen);
  const pages: string[] = [];
  for (const { id } of open)
    pages.push(...(await pagesOf(db, id)).map(({ url }) => pageTarget(url)));
  return (target) => pages.includes(target) || open.some((one) => covers(one, target));
}

/**
 * Takes a locked case's pages, and the scan that led to it, out of the queue. That counts as a decision, so a page
 * does not return just because its case was rejected.
 */
export async function handOverToCase(
  trx: Database,
  open: StoredCase,
  scanId?: number,
): Promise<void> {
  const waiting = await waitingSuspects(trx).where((either) => {
    either.where({ site: siteOf(open.host) });
    if (scanId) either.orWhere({ scan_id: scanId });
  });
  if (waiting.length === 0) return;
  const isReached = await reachOf(trx, [open]);
  for (const { id, target, scan_id } of waiting)
    if (scan_id === scanId || isReached(target)) await markDecided(trx, id);
}

/** A list may come to name a page while it waits. */
export async function withdrawListed(db: Database): Promise<void> {
  for (const { target } of await waitingSuspects(db))
    if (await isListed(db, `https://${target}`)) await withdrawSuspect(db, { target });
}
