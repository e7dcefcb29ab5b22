import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { ArtifactRow, Database } from '@phishdown/db';
import { Counter } from 'prom-client';
import { HttpProblem } from '../platform/http/problem';
import type { Logger } from '../platform/log';
import { sha256Of } from '../platform/sha256';
import { Bucket, BucketFailure } from './bucket';
import { claimArtifacts, type Holder } from './uses';

/** After the bucket has failed a write, new artifacts go straight to Postgres for this long. */
const BUCKET_REST_MS = 30_000;

/** Each chunk is a trip to another thread. */
const CHUNK_BYTES = 128 * 1024;

const DIVERTED = new Counter({
  name: 'phishdown_artifacts_diverted_total',
  help: 'Artifacts that were written to Postgres because the bucket failed',
});

export const ARTIFACT_UNAVAILABLE = new HttpProblem(
  503,
  'artifact_unavailable',
  'The store of screenshots and page sources is not answering. Try again shortly.',
  { 'Retry-After': '30' },
);

/** Throws unless these bytes unpack to the content that the hash names. */
export async function unpackArtifact(sha256: string, gzipped: Buffer): Promise<Buffer> {
  const content = await promisify(gunzip)(gzipped, { chunkSize: CHUNK_BYTES }).catch(() => null);
  if (!content || sha256Of(content) !== sha256)
    throw new Error(`The artifact ${sha256} is damaged.`);
  return content;
}

/**
 * Keeps bytes once by their SHA-256, gzipped. Each artifact's row says whether it is in Postgres or in the bucket,
 * so setting a bucket, or an outage of it, leaves the others readable.
 */
export class ArtifactStore {
  private bucketRestsUntil = 0;

  constructor(
    private readonly db: Database,
    readonly bucket: Bucket | null,
    private readonly log: Logger,
  ) {}

  /** Stores each content that is new, and keeps all of them until `holder` is released. */
  async put(holder: Holder, contents: Buffer[]): Promise<void> {
    if (contents.length === 0) return;
    const byHash = new Map(contents.map((content) => [sha256Of(content), content]));
    const missing = await claimArtifacts(this.db, holder, [...byHash.keys()]);
    await Promise.all(
      missing.map(async (sha256) =>
        this.write(sha256, await promisify(gzip)(byHash.get(sha256) as Buffer)),
      ),
    );
  }

  /** Null if the artifact has been dropped. The caller must have checked that its reader may see it. */
  async read(sha256: string): Promise<Buffer | null> {
    return (await this.readAll([sha256]))[0] ?? null;
  }

  /** As `read`, with one query for them all. */
  async readAll(sha256s: string[]): Promise<(Buffer | null)[]> {
    if (sha256s.length === 0) return [];
    const rows = await this.db('artifacts')
      .whereIn('sha256', sha256s)
      .select('sha256', 'gzipped', 'is_in_bucket');
    const byHash = new Map(rows.map((row) => [row.sha256, row]));
    return Promise.all(sha256s.map((sha256) => this.contentOf(sha256, byHash.get(sha256))));
  }

  private async contentOf(
    sha256: string,
    row: Pick<ArtifactRow, 'gzipped' | 'is_in_bucket'> | undefined,
  ): Promise<Buffer | null> {
    if (!row?.gzipped && !row?.is_in_bucket) return null;
    const gzipped =
      row.gzipped ??
      (await this.readFromBucket(sha256).catch((err: unknown) => {
        this.log.error({ err }, 'An artifact could not be read');
        throw ARTIFACT_UNAVAILABLE;
      }));
    return unpackArtifact(sha256, gzipped);
  }

  /** Rejects with `BucketFailure`. */
  async readFromBucket(sha256: string): Promise<Buffer> {
    if (this.bucket) return this.bucket.read(sha256);
    throw new BucketFailure('Some artifacts are in a bucket, but ARTIFACT_STORE_URL is not set.');
  }

  /** Writes the bytes of an artifact that has a row. Postgres takes them when the bucket does not. */
  async write(sha256: string, gzipped: Buffer): Promise<void> {
    const isInBucket = await this.tryBucket(sha256, gzipped);
    if (this.bucket && !isInBucket) DIVERTED.inc();
    const row = this.db('artifacts').where({ sha256 });
    if (isInBucket) await row.update({ gzipped: null, is_in_bucket: true });
    // Two scans may bring the same new bytes at once, and a second write would leave a dead copy on disk.
    else await row.whereNull('gzipped').update({ gzipped, is_in_bucket: false });
  }

  private async tryBucket(sha256: string, gzipped: Buffer): Promise<boolean> {
    if (!this.bucket || Date.now() < this.bucketRestsUntil) return false;
    try {
      await this.bucket.write(sha256, gzipped);
      return true;
    } catch (err) {
      if (!(err instanceof BucketFailure)) throw err;
      this.bucketRestsUntil = Date.now() + BUCKET_REST_MS;
      this.log.warn({ err }, 'Artifacts go to Postgres until the bucket works again');
      return false;
    }
  }
}
