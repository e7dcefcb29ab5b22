import { gzipSync } from 'node:zlib';
import { startService } from '../../lab/services/service';
import { behavesAsAnArtifactStore, newHolder, newPage } from '../../testing/artifact-store';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { sha256Of } from '../platform/sha256';
import { Bucket } from './bucket';
import { ArtifactStore } from './store';

const database = useMigratedDatabase();
const log = { warn: jest.fn(), error: jest.fn() };
const storeOn = (bucket) => new ArtifactStore(database.db, bucket, log);
const rowOf = (sha256) => database.db('artifacts').where({ sha256 });

describe('in Postgres', () => {
  behavesAsAnArtifactStore(() => ({
    db: database.db,
    store: storeOn(null),
    rawBytesOf: async (sha256) => (await rowOf(sha256).first())?.gzipped ?? null,
  }));

  test('bytes that no longer match their hash are never served', async () => {
    const page = newPage();
    await storeOn(null).put(newHolder(), [page]);
    await rowOf(sha256Of(page)).update({ gzipped: gzipSync('Something else') });

    await expect(storeOn(null).read(sha256Of(page))).rejects.toThrow('is damaged');
  });

  test('an artifact in a bucket that is no longer set is an outage that names the setting', async () => {
    const sha256 = sha256Of(newPage());
    await database.db('artifacts').insert({ sha256, is_in_bucket: true });

    await expect(storeOn(null).read(sha256)).rejects.toMatchObject({ status: 503 });
    expect(log.error.mock.lastCall[0].err.message).toContain('ARTIFACT_STORE_URL is not set');
  });
});

test('while the bucket fails, artifacts go to Postgres, and the log names the cause', async () => {
  const server = await startService(() => ({
    status: 503,
    body: '<Error><Code>SlowDown</Code></Error>',
  }));
  const bucket = new Bucket({
    url: `${server.url}/pages`,
    accessKeyId: 'id',
    secretAccessKey: 'secret',
  });
  const store = storeOn(bucket);
  const pages = [newPage(), newPage()];
  for (const page of pages) await store.put(newHolder(), [page]);
  await Promise.all([bucket.close(), server.close()]);

  expect((await store.read(sha256Of(pages[1]))).equals(pages[1])).toBe(true);
  expect(server.calls).toMatchObject([{ method: 'PUT', path: `/pages/${sha256Of(pages[0])}.gz` }]);
  expect(log.warn.mock.lastCall[0].err.message).toContain('HTTP 503 (SlowDown)');
});
