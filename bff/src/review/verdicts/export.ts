// The standing verdicts as training data, in the folder layout that `npm run train` reads.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ReviewRow } from '@phishdown/db';
import { pageTarget } from '../../listing/page-target';
import { exhibitsOf } from '../../scans/exhibits';
import { judgedUrlOf, observationOf } from '../../scans/observation';
import type { ScanRecords } from '../../scans/services';
import { maskSecrets } from '../../urls/secrets';
import { newestOfEach } from './precedence';

const SOURCE = 'analyst-verdicts';
const LABELS = { malicious: 'phishing', clean: 'benign' } as const;

export interface TrainingFiles {
  /** By path. */
  files: Record<string, Buffer>;
  verdicts: number;
  pages: number;
}

export async function exportVerdicts(records: ScanRecords): Promise<TrainingFiles> {
  const standing = newestOfEach(await records.db('reviews').where({ state: 'standing' }));
  const targets = new Set(standing.map(({ target }) => target));
  const isOutranked = ({ target, url }: ReviewRow): boolean =>
    target !== pageTarget(url) && targets.has(pageTarget(url));
  const reviews = standing.filter(
    (review) => review.audience !== 'visitor' && !isOutranked(review),
  );

  // Gzip members may be joined, so only one page is in memory unpacked at a time.
  const pages: Buffer[] = [];
  for (const review of reviews) {
    const html = await maskedPageOf(records, review);
    const row = {
      url: maskSecrets(review.url),
      html,
      label: LABELS[review.verdict],
      source: SOURCE,
    };
    if (html) pages.push(await pack(`${JSON.stringify(row)}\n`));
  }
  const tableOf = (wanted: ReviewRow['verdict']): Buffer => {
    const rows = reviews
      .filter(({ verdict }) => verdict === wanted)
      .map(({ url }) => `${maskSecrets(url)}\t${SOURCE}\n`);
    return Buffer.from(`url\tsource\n${rows.join('')}`);
  };
  return {
    files: {
      'urls/phishing.tsv': tableOf('malicious'),
      'urls/benign.tsv': tableOf('clean'),
      [`pages/${SOURCE}.jsonl.gz`]: pages.length > 0 ? Buffer.concat(pages) : await pack(''),
    },
    verdicts: reviews.length,
    pages: pages.length,
  };
}

const pack = (text: string): Promise<Buffer> => promisify(gzip)(text);

/** Undefined unless the scan saw the very page that the verdict is about. */
async function maskedPageOf(records: ScanRecords, review: ReviewRow): Promise<string | undefined> {
  const seen = await observationOf(records.db, review.scan_id);
  if (!seen || seen.cause || judgedUrlOf(seen) !== review.url) return undefined;
  const judged = (await exhibitsOf(records, seen, [])).find(({ isJudged }) => isJudged);
  return (await judged?.readDocuments())?.[0];
}
