import { isOutage, type Database } from '@phishdown/db';
import { failed, found, without } from '../evidence/answer';
import type { Answer, ListHit } from '../evidence/types';
import { matchesFor } from './match';
import { listStatuses } from './sources';

/** Looks the addresses of a scan's hops up in the lists. */
export async function lookUpHops(db: Database, hopUrls: string[]): Promise<Answer<ListHit[]>> {
  const urls = [...new Set(hopUrls)];
  try {
    const [lists, ...hits] = await Promise.all([
      listStatuses(db),
      ...urls
        .filter((url) => /^https?:/.test(url) && URL.canParse(url))
        .map((url) => listHitsOn(db, url)),
    ]);
    if (hits.some(({ length }) => length > 0)) return found(hits.flat());
    const imported = lists.filter(({ currentAt }) => currentAt !== null).length;
    if (imported > 0) {
      const missing = imported < lists.length ? ' Not all lists have been imported yet.' : '';
      return without('not_found', `No hop is on a list.${missing}`);
    }
    return lists.length > 0
      ? { outcome: 'failed', detail: 'No list has been imported yet.' }
      : without('not_configured', 'No outside list is set, and no hop is among our own entries.');
  } catch (error) {
    // The scan is run again, or a listed link could come out clean.
    if (isOutage(error)) throw error;
    return failed(error);
  }
}

async function listHitsOn(db: Database, url: string): Promise<ListHit[]> {
  const matches = await matchesFor(db, new URL(url));
  // The scan gets that verdict itself. As a finding too, it would raise the score and outlast an undo.
  return matches
    .filter(({ isVerdict }) => !isVerdict)
    .map(({ entry, scope, source, isOwn }) => ({ url, entry, scope, source, isOwn }));
}
