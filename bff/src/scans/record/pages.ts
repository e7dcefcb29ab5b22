// The only module that writes `scan_pages` and `scan_pages_v1`.
import { storableJson, storableText, type Database, type ScanPageRow } from '@phishdown/db';
import { ArtifactStore } from '../../artifacts/store';
import { releaseArtifacts, type Holder } from '../../artifacts/uses';
import type { CapturedPage } from '../../capture/types';
import { sha256Of } from '../../platform/sha256';
import type { ScanRecords } from '../services';
import type { PageKey } from './documents';

type PageStorage = Pick<ScanRecords, 'db' | 'artifacts'>;

function holderOf(scanId: number): Holder {
  return `scan:${scanId}`;
}

/** Stores the pages' DOMs, scripts and screenshots, and `more`, as artifacts of the scan. Returns the rows for `insertPages`. */
export async function storePageArtifacts(
  artifacts: ArtifactStore,
  scanId: number,
  pages: (CapturedPage & PageKey)[],
  more: Buffer[] = [],
): Promise<ScanPageRow[]> {
  const contents = [...more];
  const keep = (content: string | Uint8Array): string => {
    const bytes = Buffer.from(typeof content === 'string' ? storableText(content) : content);
    contents.push(bytes);
    return sha256Of(bytes);
  };
  const rows = pages.map(({ view, step, hop, html, frames, screenshot, scripts, pictures }) => ({
    scan_id: scanId,
    view,
    step,
    hop,
    dom_sha256: keep(html),
    screenshot_sha256: screenshot && keep(screenshot),
    frames: frames.map((frame) => ({ url: frame.url, domSha256: keep(frame.html) })),
    script_sha256s: scripts.map(keep),
    pictures,
  }));
  await artifacts.put(holderOf(scanId), contents);
  return rows;
}

export async function insertPages(trx: Database, rows: ScanPageRow[]): Promise<void> {
  if (rows.length > 0)
    await trx('scan_pages').insert(
      rows.map((row) => ({
        ...row,
        frames: storableJson(row.frames),
        pictures: row.pictures && storableJson(row.pictures),
      })),
    );
}

/** A scan's pages in order. Pages of format version 1 are moved first, so readers meet only the current format. */
export async function findPages(storage: PageStorage, scanId: number): Promise<ScanPageRow[]> {
  const current = (): Promise<ScanPageRow[]> =>
    storage.db('scan_pages').where({ scan_id: scanId }).orderBy(['view', 'step']);
  const pages = await current();
  if (pages.length > 0) return pages;
  await moveV1Pages(storage, scanId);
  return current();
}

export async function findPage(
  storage: PageStorage,
  scanId: number,
  key: PageKey | null | undefined,
): Promise<ScanPageRow | undefined> {
  if (!key) return undefined;
  return (await findPages(storage, scanId)).find(
    ({ view, step }) => view === key.view && step === key.step,
  );
}

/** The markup of a page and its frames, and the words of its pictures. Throws if it has been dropped meanwhile. */
export async function readMarkup(
  artifacts: ArtifactStore,
  page: ScanPageRow,
): Promise<Pick<CapturedPage, 'html' | 'frames' | 'pictures'>> {
  const hashes = [page.dom_sha256, ...page.frames.map(({ domSha256 }) => domSha256)];
  const [html = '', ...framed] = await readTexts(artifacts, hashes);
  const frames = page.frames.map(({ url }, at) => ({ url, html: framed[at] as string }));
  return { pictures: page.pictures, html, frames };
}

/** Each page's external scripts. The views mostly load the same ones, which are read once. */
export async function readScripts(
  artifacts: ArtifactStore,
  pages: ScanPageRow[],
): Promise<Map<ScanPageRow, string[]>> {
  const hashes = [...new Set(pages.flatMap(({ script_sha256s }) => script_sha256s))];
  const texts = await readTexts(artifacts, hashes);
  const byHash = new Map(hashes.map((sha256, at) => [sha256, texts[at] as string]));
  return new Map(
    pages.map((page) => [page, page.script_sha256s.flatMap((sha256) => byHash.get(sha256) ?? [])]),
  );
}

async function readTexts(artifacts: ArtifactStore, sha256s: string[]): Promise<string[]> {
  return (await artifacts.readAll(sha256s)).map((text, at) => {
    if (text) return text.toString();
    throw new Error(`The artifact ${sha256s[at]} is no longer stored.`);
  });
}

export async function deletePages(trx: Database, scanIds: number[]): Promise<void> {
  // The old table comes first: that waits for a move under way, whose new rows are then deleted too.
  await trx('scan_pages_v1').whereIn('scan_id', scanIds).delete();
  await trx('scan_pages').whereIn('scan_id', scanIds).delete();
  await releaseArtifacts(trx, scanIds.map(holderOf));
}

/** Moves one scan's pages of format version 1 to the artifact store. Any number of callers may race. */
export async function moveV1Pages({ db, artifacts }: PageStorage, scanId: number): Promise<void> {
  const old = await db('scan_pages_v1').where({ scan_id: scanId });
  if (old.length === 0) return;
  const rows = await storePageArtifacts(
    artifacts,
    scanId,
    old.map((page) => ({ ...page, step: page.hop, scripts: [], pictures: null })),
  );
  await db.transaction(async (trx) => {
    if ((await trx('scan_pages_v1').where({ scan_id: scanId }).delete()) > 0)
      return insertPages(trx, rows);
    // Another caller has moved them, or retention has deleted them.
    if (!(await trx('scan_pages').where({ scan_id: scanId }).first('step')))
      await releaseArtifacts(trx, [holderOf(scanId)]);
  });
}

/** Gives back the disk of the old table, and of its indexes, once it has no rows. */
export async function emptyV1Pages(db: Database): Promise<void> {
  if (!(await db('scan_pages_v1').first('scan_id'))) await db('scan_pages_v1').truncate();
}
