import { queryFor, type Facts } from '@phishdown/contract';
import { mayOpenTeamWork } from '../../access/member';
import type { StoredScan } from '../../scans/record/documents';
import type { ScanRecords } from '../../scans/services';
import { countEach } from '../index/find';
import { compileQuery } from '../query/compile';
import type { Searcher, Searches } from '../searches';
import { capturedFacts } from './captured';
import { entryOf } from './reported';

/** These tell how and when a scan was judged, and tie it to no other. */
const NOT_SHOWN = new Set(['verdict', 'score', 'date']);

/** A scan that is not in the index, such as a visitor's private one, has its facts read afresh. They are not stored. */
export async function presentFacts(
  records: ScanRecords,
  searches: Searches,
  searcher: Searcher,
  scan: StoredScan,
): Promise<Facts> {
  if (scan.status !== 'completed') return { items: [] };
  const stored = await records.db('search_scans').where({ scan_id: scan.id }).first('facts');
  const { facts } = stored ?? entryOf(scan, await capturedFacts(records, scan));
  const items = facts
    .filter(({ field }) => !NOT_SHOWN.has(field))
    .map(({ field, value, note }) => ({ field, value, note, query: queryFor(field, value) }));
  const filters = items.map(({ query }) => compileQuery(query));

  const mayFindIt = scan.visibility === 'public' || mayOpenTeamWork(searcher.member, scan.key_id);
  return searches.run(searcher, async (search) => {
    // It may have been indexed since its facts were read.
    const own = await search.rows('select from search_scans where scan_id = ?', [scan.id]);
    const counts = await countEach(search, filters);
    return {
      items: items.map((item, at) => {
        const { total = 0, isTotalCapped = false } = counts[at] ?? {};
        const itself = mayFindIt && !isTotalCapped ? own.length : 0;
        return { ...item, others: Math.max(total - itself, 0), isOthersCapped: isTotalCapped };
      }),
    };
  });
}
