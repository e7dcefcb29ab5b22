// Run by `npm run test:system`, since it writes some hundred megabytes.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { useMigratedDatabase } from '../../../testing/migrated-database';
import { withRecords } from '../../../testing/records';
import { sha256Of } from '../../platform/sha256';
import { moveAllV1Pages } from './move-v1-pages';
import { findPages } from './pages';

const SCANS = 300;
// Random bytes do not compress, so the move saves no space by itself.
const SCREENSHOT_BYTES = 500_000;

describe.each([
  ['only ever grew', 0],
  ["has reused the space of retention's deletions", SCANS / 2],
])('an old table that %s', (_history, replaced) => {
  const database = useMigratedDatabase();
  const diskBytes = async () =>
    (
      await database.db.first(
        database.db.raw(
          "(pg_total_relation_size('scan_pages_v1') + pg_total_relation_size('artifacts'))::float as bytes",
        ),
      )
    ).bytes;

  async function addScans(count, hashes) {
    const { db } = database;
    const scans = await db('scans')
      .insert(Array(count).fill({ url: 'https://a.example/', host: 'a.example' }))
      .returning('id');
    for (const { id } of scans) {
      const screenshot = randomBytes(SCREENSHOT_BYTES);
      hashes.set(id, sha256Of(screenshot));
      await db('scan_pages_v1').insert({
        scan_id: id,
        view: 0,
        hop: 1,
        html: `<p>${id}</p>`,
        frames: '[]',
        screenshot,
      });
    }
  }

  test('is moved whole, beside a reader, and gives its disk back as it goes', async () => {
    const { db } = database;
    const hashes = new Map();
    await addScans(SCANS, hashes);
    await db('scan_pages_v1').where('scan_id', '<=', replaced).delete();
    await db.raw('vacuum scan_pages_v1');
    if (replaced > 0) await addScans(replaced, hashes);
    const before = await diskBytes();

    let peak = before;
    await withRecords(db, async (records) => {
      let isMoving = true;
      const moving = moveAllV1Pages(records, new AbortController().signal).finally(
        () => (isMoving = false),
      );
      while (isMoving) {
        const [scanId] = await db('scan_pages_v1')
          .orderBy('scan_id', 'desc')
          .limit(1)
          .pluck('scan_id');
        if (!scanId) break;
        expect(await findPages(records, scanId)).toMatchObject([
          { step: 1, screenshot_sha256: hashes.get(scanId) },
        ]);
        peak = Math.max(peak, await diskBytes());
        await sleep(200);
      }
      await moving;
    });

    expect(await db('scan_pages').orderBy('scan_id').pluck('screenshot_sha256')).toEqual(
      [...hashes.values()].slice(replaced),
    );

    expect(peak / before).toBeLessThan(1.5);
    expect((await diskBytes()) / before).toBeLessThan(1.1);
  }, 180_000);
});
