import { randomBytes, randomInt } from 'node:crypto';
import fc from 'fast-check';
import { sweepArtifacts, withSweepPaused } from '../src/artifacts/upkeep';
import { releaseArtifacts, shareArtifact } from '../src/artifacts/uses';
import { sha256Of } from '../src/platform/sha256';
import { holds } from './property';

export const newHolder = () => `scan:${randomInt(2 ** 40)}`;
export const newPage = () => Buffer.from(`<p>${randomBytes(8).toString('hex')}</p>`.repeat(500));

/** What must hold wherever the bytes are. `rawBytesOf` reads them without the store, and gives null if they have gone. */
export function behavesAsAnArtifactStore(open) {
  const sweep = ({ db, store }) => sweepArtifacts(db, store.bucket);

  test('equal bytes are stored once and compressed, and go with their last holder', async () => {
    const { db, store, rawBytesOf } = open();
    const [page, first, second] = [newPage(), newHolder(), newHolder()];
    const sha256 = sha256Of(page);
    await Promise.all([store.put(first, [page, page]), store.put(second, [page])]);

    expect(await db('artifacts').where({ sha256 })).toHaveLength(1);
    expect((await rawBytesOf(sha256)).length).toBeLessThan(page.length / 10);

    await releaseArtifacts(db, [first]);
    await sweep({ db, store });
    expect((await store.read(sha256)).equals(page)).toBe(true);

    await releaseArtifacts(db, [second]);
    await sweep({ db, store });
    expect([await store.read(sha256), await rawBytesOf(sha256)]).toEqual([null, null]);
    await expect(db.transaction((trx) => shareArtifact(trx, first, sha256))).rejects.toThrow(
      'no longer stored',
    );
  });

  test('nothing is dropped while the sweep is paused', async () => {
    const { db, store, rawBytesOf } = open();
    const [page, holder] = [newPage(), newHolder()];
    await store.put(holder, [page]);
    await releaseArtifacts(db, [holder]);

    await withSweepPaused(db, () => sweep({ db, store }));
    expect(await rawBytesOf(sha256Of(page))).not.toBeNull();
    await sweep({ db, store });
    expect(await rawBytesOf(sha256Of(page))).toBeNull();
  });

  test('however stores, releases and sweeps overlap, held bytes are readable and the others go', async () => {
    const { db, store, rawBytesOf } = open();
    const round = fc.array(fc.subarray([0, 1, 2]), { maxLength: 3 });
    await holds(
      fc.asyncProperty(fc.array(round, { minLength: 2, maxLength: 4 }), async (rounds) => {
        const pages = [newPage(), newPage(), newPage()];
        let held = [];
        for (const wanted of rounds) {
          const leaving = held.map(({ holder }) => holder);
          held = wanted.map((picks) => ({
            holder: newHolder(),
            contents: picks.map((at) => pages[at]),
          }));
          await releaseArtifacts(db, leaving.slice(1));
          await Promise.all([
            sweep({ db, store }),
            releaseArtifacts(db, leaving.slice(0, 1)).then(() => sweep({ db, store })),
            ...held.map(({ holder, contents }) => store.put(holder, contents)),
          ]);
          await sweep({ db, store });
          for (const page of pages) {
            const isHeld = held.some(({ contents }) => contents.includes(page));
            expect((await store.read(sha256Of(page)))?.equals(page) ?? false).toBe(isHeld);
            expect((await rawBytesOf(sha256Of(page))) !== null).toBe(isHeld);
          }
        }
      }),
      15,
    );
  });
}
