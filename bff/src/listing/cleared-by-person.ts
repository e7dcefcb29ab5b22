import { CLEAN_DAYS } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { subDays } from 'date-fns/subDays';
import { calledClean } from './called-clean';
import { wasCleared } from './match';

/** Whether an analyst's "clean" stands for this address, or an appeal that is as recent as one must be. */
export async function isClearedByPerson(db: Database, url: URL): Promise<boolean> {
  const [clean, isAppealed] = await Promise.all([
    calledClean(db, [url.href]),
    wasCleared(db, url, subDays(new Date(), CLEAN_DAYS)),
  ]);
  return clean.length > 0 || isAppealed;
}
