import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';
import { readCapturedPage } from '../src/capture/page/read-page';
import type { ParsedView } from '../src/capture/types';
import { without } from '../src/evidence/answer';
import { SOURCE_IDS } from '../src/evidence/source-names';
import type { Evidence } from '../src/evidence/types';
import { readKit } from '../src/verdict/parts/read-kit';
import type { KitReading } from '../src/verdict/parts/types';
import { scoreViews } from '../src/verdict/score-views';

const NO_EVIDENCE = {
  ...Object.fromEntries(
    SOURCE_IDS.map((id) => [id, without('skipped', 'Only the markup is known.')]),
  ),
  domainAge: null,
} as Evidence;

/** What grouping would read in a scan that found this markup at this address, and asked no source. */
export function readKitIn(url: string, html: string, scripts: string[] = []): KitReading | null {
  const { content, obstacle } = readCapturedPage({ url, html, frames: [], scripts });
  const view: ParsedView = {
    method: 'browser',
    device: 'desktop',
    deviceName: 'Desktop',
    sameFor: [],
    userAgent: '',
    referrer: 'none',
    hops: [{ url, kind: 'initial', status: 200, headers: [] }],
    contactedHosts: [],
    steps: [],
    appLink: null,
    download: null,
    program: null,
    notes: [],
    unseen: obstacle && { code: obstacle, message: '' },
    pages: [{ step: 0, hop: 0, content }],
  };
  return readKit(scoreViews([view], BUILT_IN_CATALOGUE), NO_EVIDENCE, BUILT_IN_CATALOGUE);
}
