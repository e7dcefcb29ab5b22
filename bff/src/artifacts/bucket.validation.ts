// Run by `npm run test:system`, since it needs an S3 server, pg_dump and pg_restore.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startProduct } from '../../lab/product';
import { startS3Server } from '../../lab/services/s3';
import { screenshotIn } from '../../lab/services/smtp';
import { paypalLogin } from '../../lab/sites/phishing';
import { apiOf } from '../../testing/api';
import { behavesAsAnArtifactStore, newHolder, newPage } from '../../testing/artifact-store';
import { createDatabase } from '../../testing/database';
import { listingOf, runJob } from '../../testing/lists';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { useStack } from '../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../testing/takedown';
import { sha256Of } from '../platform/sha256';
import { Bucket } from './bucket';
import { ArtifactStore } from './store';
import { moveArtifactsToBucket } from './upkeep';

let s3;
beforeAll(async () => (s3 = await startS3Server()));
afterAll(() => s3?.close());

describe('the store', () => {
  const database = useMigratedDatabase();
  const log = { warn: jest.fn(), error: jest.fn() };
  const buckets = [];
  afterAll(() => Promise.all(buckets.map((bucket) => bucket.close())));

  function storeWith(credentials = {}) {
    buckets.push(new Bucket({ url: `${s3.bucketUrl}/store`, ...s3.credentials, ...credentials }));
    return new ArtifactStore(database.db, buckets.at(-1), log);
  }

  behavesAsAnArtifactStore(() => ({
    db: database.db,
    store: storeWith(),
    rawBytesOf: (sha256) => s3.read(`store/${sha256}.gz`),
  }));

  test('what went to Postgres under a wrong key is moved once the key is right', async () => {
    const page = newPage();
    const sha256 = sha256Of(page);
    await storeWith({ secretAccessKey: 'wrong' }).put(newHolder(), [page]);

    expect(log.warn.mock.lastCall[0].err.message).toContain('HTTP 403');
    expect(await s3.read(`store/${sha256}.gz`)).toBeNull();

    const store = storeWith();
    await moveArtifactsToBucket(database.db, store.bucket, new AbortController().signal);

    expect(await database.db('artifacts').where({ sha256 })).toMatchObject([
      { gzipped: null, is_in_bucket: true },
    ]);
    expect((await store.read(sha256)).equals(page)).toBe(true);
  });
});

describe('the product', () => {
  const bucketSettings = (prefix) => ({
    ARTIFACT_STORE_URL: `${s3.bucketUrl}/${prefix}/`,
    AWS_ACCESS_KEY_ID: s3.credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: s3.credentials.secretAccessKey,
  });
  const stack = useStack((lab) => withTakedowns(lab, bucketSettings('site')));
  const { report, caseOf, operator, mailAbout } = takedownsOf(stack);
  const { command } = listingOf(stack);
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };

  async function hashAt(api, route) {
    const response = await api.get(route, { headers });
    return response.ok ? sha256Of(Buffer.from(await response.arrayBuffer())) : response.status;
  }

  async function reportScam(host) {
    stack.serve(host, { '/x': paypalLogin('/', `<p>${host}</p>`) });
    const filed = await report(`http://${host}/x`);
    return { ...(await caseOf(filed)), scanId: filed.scanId };
  }

  test("a case's evidence outlives the reported scan, and leaves the bucket when the case is old", async () => {
    const { id, scanId, evidence } = await reportScam('retained.example');
    const [caseScreenshot, key] = [
      `/api/operator/cases/${id}/screenshot`,
      `site/${evidence.screenshotSha256}.gz`,
    ];

    expect(await stack.db('artifacts').whereNotNull('gzipped')).toEqual([]);
    expect(await hashAt(stack, `/api/scan/${scanId}/dom`)).toBe(evidence.domSha256);
    expect(sha256Of(screenshotIn(mailAbout('retained.example')[0].mail))).toBe(
      evidence.screenshotSha256,
    );

    await operator.post(`/cases/${id}/reject`, { reason: 'Closed.' });
    await stack.db('own_entries').whereLike('target', 'retained.example%').delete();
    await stack.db.raw(
      "update scans set completed_at = completed_at - interval '31 days' where host = 'retained.example'",
    );
    await runJob(stack, 'forget_expired');

    expect(await hashAt(stack, `/api/scan/${scanId}/screenshot`)).toBe(404);
    expect(await s3.read(`site/${evidence.domSha256}.gz`)).not.toBeNull();
    expect(await hashAt(stack, caseScreenshot)).toBe(evidence.screenshotSha256);

    await stack.db.raw("update case_events set at = at - interval '31 days' where case_id = ?", [
      id,
    ]);
    await runJob(stack, 'forget_expired');

    expect([await hashAt(stack, caseScreenshot), await s3.read(key)]).toEqual([404, null]);
    expect(await s3.read(`site/${evidence.domSha256}.gz`)).toBeNull();
  });

  test.each([
    ['postgres', () => ({ ARTIFACT_STORE_URL: '' })],
    ['bucket', () => bucketSettings('bucket')],
  ])(
    'a backup takes the bucket along, and restores into another %s',
    async (kind, storeSettings) => {
      const { id, scanId, evidence } = await reportScam(`to-${kind}.example`);
      const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-backup-'));
      const file = path.join(folder, 'site.dump');
      const database = await createDatabase();
      const elsewhere = { ...storeSettings(), DATABASE_URL: database.url };

      expect(await command(['backup', file])).toEqual({
        code: 0,
        output: expect.stringContaining(`${file}.artifacts`),
      });
      const copied = readdirSync(`${file}.artifacts`);
      expect(copied.map((name) => `site/${name}`)).toEqual((await s3.keysUnder('site')).toSorted());
      expect((await command(['restore', file], elsewhere)).code).toBe(0);
      expect(await s3.keysUnder(kind)).toHaveLength(kind === 'bucket' ? copied.length : 0);

      const restored = await startProduct({ ...stack.settings, ...elsewhere }, 'web');
      const routes = [`/api/operator/cases/${id}/screenshot`, `/api/scan/${scanId}/dom`];
      const hashes = await Promise.all(
        routes.map((route) =>
          hashAt(
            apiOf(() => restored.url),
            route,
          ),
        ),
      );
      await restored.stop();
      await database.drop();
      rmSync(folder, { recursive: true });

      expect(hashes).toEqual([evidence.screenshotSha256, evidence.domSha256]);
    },
  );
});
