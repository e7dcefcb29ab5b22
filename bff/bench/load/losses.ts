// Compares what the product accepted with what its API, its mail, its webhook and its bucket show in the end.
import type { Batch, Scan } from '@phishdown/contract';
import { unpackArtifact } from '../../src/artifacts/store';
import { defang } from '../../src/urls/defang';
import { allKept, type Check } from './checks';
import type { Installation } from './installation';
import { ALERTED_ADDRESS, type SentScan, type Traffic } from './traffic';

/** A scan whose browser is killed, or whose three tries are all cut short, ends without a verdict on the page. */
const MOST_UNJUDGED = 0.2;

/** Those that were written, or that a scan's record names. A try that is killed may claim others, and never write them. */
const OWED_ARTIFACTS = `
  select sha256 from (
    select sha256 from artifacts join artifact_uses using (sha256) where gzipped is not null or is_in_bucket
    union select unnest(array[dom_sha256, screenshot_sha256] || script_sha256s) from scan_pages
    union select view ->> 'trafficSha256' from scans, jsonb_array_elements(evidence -> 'views') view
  ) owed where sha256 is not null`;

export async function checkNothingLost(site: Installation, traffic: Traffic): Promise<Check[]> {
  const { crashes } = site.fleet;
  return [
    ...(await checkScans(site, traffic)),
    ...(await checkWatch(site, traffic)),
    ...(await checkBucket(site)),
    { name: 'Processes that ended by themselves', value: crashes, holds: crashes === 0 },
  ];
}

async function checkScans({ client }: Installation, traffic: Traffic): Promise<Check[]> {
  const read = async <Reply>(route: string): Promise<Reply | null> =>
    JSON.parse((await client.tryOnce(route))?.toString() ?? 'null') as Reply | null;
  const replies = new Map<number, Scan | null>();
  for (const { id } of traffic.scans) replies.set(id, await read<Scan>(`/api/scan/${id}`));
  const statusOf = ({ id }: SentScan): string => replies.get(id)?.status ?? 'missing';
  const completed = traffic.scans.filter((scan) => statusOf(scan) === 'completed');
  const judged = completed.filter(({ id }) => replies.get(id)?.verdict !== 'inconclusive');
  const unjudged = traffic.scans.length - judged.length;
  const { taken, refused } = traffic.receiver;
  // Two IDs for one event would pass a receiver's test for repeats.
  const isToldOnce = (event: string) => (scan: SentScan) =>
    [...taken.values()].filter(({ type, data }) => type === event && data.id === scan.id).length ===
    1;

  return [
    await allKept('Scans that ended', traffic.scans, (scan) =>
      /completed|failed/.test(statusOf(scan)),
    ),
    {
      name: 'Scans that failed or could not assess their page',
      value: unjudged,
      holds: unjudged <= MOST_UNJUDGED * traffic.scans.length,
    },
    await allKept(
      'Other scans with the right verdict',
      judged,
      ({ id, isScam }) => replies.get(id)?.verdict === (isScam ? 'malicious' : 'clean'),
    ),
    await allKept('Other scans with a screenshot and a DOM', judged, async ({ id }) => {
      const parts = ['screenshot', 'dom'].map((part) => client.tryOnce(`/api/scan/${id}/${part}`));
      return (await Promise.all(parts)).every((bytes) => bytes?.length);
    }),
    await allKept('Completed scans that a search finds', completed, async ({ id, url }) => {
      const found = await read<{ items: SentScan[] }>(
        `/api/search?q=domain:${new URL(url).hostname}`,
      );
      return found?.items.some((item) => item.id === id) ?? false;
    }),
    await allKept(
      'Batches that finished whole',
      traffic.batches,
      async ({ id, accessKey, total }) => {
        const batch = await read<Batch>(`/api/batches/${id}?key=${accessKey}`);
        return batch?.finished === total && batch.items.length === total;
      },
    ),
    await allKept(
      'Completed scans that the webhook told of',
      completed,
      isToldOnce('scan.completed'),
    ),
    await allKept(
      'Scams that its saved search told of',
      judged.filter(({ isScam }) => isScam),
      isToldOnce('search.matched'),
    ),
    await allKept('Refused messages that came again', [...refused], (id) => taken.has(id)),
  ];
}

async function checkWatch(
  { db, lab }: Installation,
  { copies, receiver }: Traffic,
): Promise<Check[]> {
  const told = [...receiver.taken.values()].filter(({ type }) => type === 'lookalike.found');
  // A scan that fails three times is made again at the name's next check, an hour later.
  const failed = await db('scans').where({ status: 'failed' }).pluck('host');
  const alerts = lab.smtp.inbox.filter(({ to }) => to.includes(ALERTED_ADDRESS));
  return [
    await allKept('Look-alikes that the webhook told of', copies, (name) =>
      told.some(({ data }) => data.domain === name),
    ),
    await allKept(
      'Look-alikes that were scanned and raised an alert',
      copies.filter((name) => !failed.includes(name)),
      (name) => alerts.some(({ mail }) => mail.subject?.endsWith(defang(name))),
    ),
  ];
}

async function checkBucket({ db, bucket }: Installation): Promise<Check[]> {
  if (!bucket) return [];
  const { rows } = await db.raw<{ rows: { sha256: string }[] }>(OWED_ARTIFACTS);
  const hashes = rows.map(({ sha256 }) => sha256);
  const isWhole = async (sha256: string): Promise<boolean> => {
    const gzipped = await bucket.read(sha256);
    return (
      gzipped !== null &&
      unpackArtifact(sha256, gzipped).then(
        () => true,
        () => false,
      )
    );
  };
  return [await allKept('Artifacts that are whole in the bucket', hashes, isWhole)];
}
