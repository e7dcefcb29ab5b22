// Worked out only when someone reads a pending scan, so that submitting and running one cost no more.
import type { EarlyWarnings, Finding, ListMatch } from '@phishdown/contract';
import { LRUCache } from 'lru-cache';
import { within } from '../platform/deadline';
import { maskSecrets } from '../urls/secrets';
import type { StoredScan } from './record/documents';
import type { ScanRecords } from './services';
import { openTaughtBrands } from './taught-brands';

/** The pool may have to start a process first. The next poll then gets the findings. */
const FINDINGS_WAIT_MS = 250;
const KEPT_FINDINGS = { max: 1000, ttl: 60_000 };

export interface EarlyWarningSources extends Pick<ScanRecords, 'db' | 'analysis'> {
  listMatchesOf(this: void, url: URL): Promise<ListMatch[]>;
  /** Whether an analyst's "clean" or an approved appeal stands for this address. */
  isClearedByPerson(this: void, url: URL): Promise<boolean>;
}

/** Gives a function that says what already speaks against a scan's address, or undefined once the scan has ended. */
export function openEarlyWarnings(
  sources: EarlyWarningSources,
): (scan: StoredScan) => Promise<EarlyWarnings | undefined> {
  const taughtBrands = openTaughtBrands(sources.db);
  const judged = new LRUCache<number, Promise<Finding[]>>(KEPT_FINDINGS);

  async function judge(url: string): Promise<Finding[]> {
    return sources.analysis.run('judgeAddress', url, (await taughtBrands())?.taught ?? null);
  }

  async function addressFindingsOf({ id, url }: StoredScan): Promise<Finding[]> {
    // The scan must stay readable whatever becomes of this, and its verdict judges the address anyway.
    const judging = judged.get(id) ?? judge(url).catch(() => []);
    judged.set(id, judging, { noUpdateTTL: true });
    const findings = (await within(FINDINGS_WAIT_MS, judging)) ?? [];
    return findings.length > 0 && (await sources.isClearedByPerson(new URL(url))) ? [] : findings;
  }

  return async (scan) => {
    if (scan.status !== 'pending') return undefined;
    const [matches, addressFindings] = await Promise.all([
      sources.listMatchesOf(new URL(scan.url)),
      addressFindingsOf(scan),
    ]);
    const listMatches = matches.map(({ source, entry }) => ({ source, entry: maskSecrets(entry) }));
    return { listMatches, addressFindings };
  };
}
