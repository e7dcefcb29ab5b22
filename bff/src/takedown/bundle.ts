// A case's evidence as one zip file, fit to hand to a desk: it has nothing that a reporter or the operator wrote.
import type { CasePageRow } from '@phishdown/db';
import { zip } from 'fflate';
import { promisify } from 'node:util';
import { sha256Of } from '../platform/sha256';
import { exhibitsOf } from '../scans/exhibits';
import { observationOf } from '../scans/observation';
import { findEvidence } from '../scans/record/store';
import type { ScanRecords } from '../scans/services';
import { privateValuesIn } from '../urls/secrets';
import { withheldFrom } from './case/freeze';
import { pagesOf, presentPages } from './case/pages';
import { frozenScreenshotOf } from './case/screenshots';
import { eventsOf, type StoredCase } from './case/store';
import { emlOf } from './notices/mail';
import { noticesOf, presentNotice } from './notices/store';

type Files = Record<string, Buffer>;

const PURGED = "The scan's pages and look-ups are no longer kept.";
const WITHHELD =
  'A screenshot is left out, because it may show a private value or could not be taken.';

export async function bundleOf(records: ScanRecords, open: StoredCase): Promise<Buffer> {
  const { db } = records;
  const { id, target, status, evidence } = open;
  const { chain, ...facts } = evidence;
  const pages = await pagesOf(db, id);
  const { files: scanFiles, omissions } = await scanFilesOf(records, open, pages);
  const screenshot = await frozenScreenshotOf(records, id);

  const files: Files = {
    'case.json': json({
      id,
      target,
      status,
      evidence: facts,
      pages: presentPages(pages),
      events: await eventsOf(db, id),
    }),
    'chain.json': json(chain),
    ...(screenshot && { 'screenshot.jpg': screenshot }),
    ...scanFiles,
    ...(await noticeFilesOf(records, open)),
  };
  const manifest = {
    caseId: id,
    createdAt: new Date().toISOString(),
    omissions,
    files: Object.entries(files).map(([path, bytes]) => ({
      path,
      bytes: bytes.length,
      sha256: sha256Of(bytes),
    })),
  };
  return Buffer.from(
    (await promisify(zip)({ ...files, 'manifest.json': json(manifest) })) as Uint8Array,
  );
}

/** Markup is saved as text, so that opening it runs nothing. */
async function scanFilesOf(
  records: ScanRecords,
  { scan_id, evidence, source_url }: StoredCase,
  pages: CasePageRow[],
): Promise<{ files: Files; omissions: string[] }> {
  const seen = await observationOf(records.db, scan_id);
  const stored = await findEvidence(records.db, scan_id);
  if (!seen || !stored) return { files: {}, omissions: [PURGED] };
  const links = [source_url, ...pages.map(({ entry_url }) => entry_url)].flatMap(
    (url) => url ?? [],
  );
  const exhibits = await exhibitsOf(records, seen, [
    ...withheldFrom(seen, evidence.url),
    ...links.flatMap(privateValuesIn),
  ]);

  // The other sources answer about the whole link, which may be somebody's own.
  const { dns, certificate, registration, addressBlock, networkOwner } = stored.sources;
  const files: Files = {
    'look-ups.json': json({ dns, certificate, registration, addressBlock, networkOwner }),
  };
  for (const { view, step, screenshotSha256, readDocuments } of exhibits) {
    const folder = `pages/view-${view + 1}-step-${step + 1}`;
    const screenshot = screenshotSha256 && (await records.artifacts.read(screenshotSha256));
    if (screenshot) files[`${folder}/screenshot.jpg`] = screenshot;
    for (const [at, markup] of (await readDocuments()).entries())
      files[`${folder}/${at === 0 ? 'dom' : `frame-${at}`}.html.txt`] = Buffer.from(markup);
  }
  return {
    files,
    omissions: exhibits.some(({ screenshotSha256 }) => !screenshotSha256) ? [WITHHELD] : [],
  };
}

async function noticeFilesOf(records: ScanRecords, open: StoredCase): Promise<Files> {
  const notices = (await noticesOf(records.db, open.id)).filter(
    ({ state }) => state !== 'cancelled',
  );
  const index = notices.map((notice) => {
    const {
      subject: _subject,
      text: _text,
      emlUrl: _url,
      ...facts
    } = presentNotice(notice, open, null);
    return { ...facts, messageId: notice.message_id };
  });
  const files: Files = { 'notices.json': json(index) };
  // The bundle has the screenshot once already.
  for (const notice of notices)
    files[`notices/${notice.id}-${notice.role}.eml`] = await emlOf(notice, null);
  return files;
}

function json(value: unknown): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
