import type { ReportOptions } from '@phishdown/contract';
import { storableText, takeTurn, type Database, type ReportRow } from '@phishdown/db';
import { createHash, createHmac } from 'node:crypto';
import { hashAccessKey } from '../../access/access-key';
import type { Member } from '../../access/member';
import { HttpProblem } from '../../platform/http/problem';
import { findReadableScan, type Reader } from '../../scans/open-scan';
import type { StoredScan } from '../../scans/record/documents';

import type { ScanOrder } from '../../scans/submit';
import type { Target } from '../../urls/parse-target';
import { secretIn } from '../../urls/secrets';
import { parseUrlInput } from '../../urls/url-input';
import { findRepeat, insertReport } from '../reports/store';
import type { Channels } from '../services';
import { askToConfirm } from '../updates/email-contacts';
import { subscribe, wasAsked } from '../updates/subscriptions';
import { defaultOrder, submitVerification } from './verify';

export interface Filing {
  db: Database;
  channels: Channels;
  /** New reports are refused while this many wait to be verified. */
  queueLimit: number;
}

export interface Reporter {
  member: Member | null;
  /** May refuse a report that is not a repeat. */
  admit(this: void): Promise<void>;
}

/** What a report is about. */
interface Reported {
  /** The link that was scanned, or else the one that was reported. */
  url: string;
  /** How the page must be opened to show the scam. */
  order: ScanOrder;
  isPrivate: boolean;
}

export interface Filed {
  report: ReportRow;
  accessKey?: string;
  isConfirmationSent?: boolean;
}

/** Stores a report and submits the scan that verifies it. */
export async function fileReport(
  { db, channels, queueLimit }: Filing,
  options: ReportOptions,
  { member, admit }: Reporter,
): Promise<Filed> {
  const { reportType, description, telegramChatId, scanId } = options;
  const target = parseUrlInput(options.url);
  const url = target.url.href;
  const email = options.submitterEmail?.toLowerCase();
  const reported = await whatIsReported(db, target, options, member);
  const request = JSON.stringify([
    url,
    scanId,
    reportType,
    description,
    email,
    telegramChatId,
    options.accessKey,
  ]);
  const fingerprint = createHash('sha256').update(request).digest();
  // The key is derived from the whole address, so that a repeated request gets the same key. The contacts are
  // left out, because the key's hash is kept after they have been deleted.
  const ownKey = (): string =>
    createHmac('sha256', 'report key')
      .update(JSON.stringify([url, description]))
      .digest('base64url');
  const accessKey = reported.isPrivate
    ? ((scanId ? options.accessKey : undefined) ?? ownKey())
    : undefined;
  if (!(await findRepeat(db, fingerprint))) await admit();

  const report = await db.transaction(async (trx) => {
    await takeTurn(trx, `report:${fingerprint.toString('hex')}`);
    const repeat = await findRepeat(trx, fingerprint);
    if (repeat) return repeat;
    const stored = await insertReport(trx, {
      url: reported.url,
      scan_id: scanId ?? null,
      report_type: reportType,
      description: storableText(description),
      submitter_email: email ?? null,
      telegram_chat_id: telegramChatId ?? null,
      fingerprint,
      access_key_hash: accessKey ? hashAccessKey(accessKey) : null,
    });
    await submitVerification(trx, { reportId: stored.id }, reported.order, queueLimit);
    if (telegramChatId && channels.telegram)
      await subscribe(trx, stored.id, 'telegram', telegramChatId);
    if (email && channels.email) await askToConfirm(trx, email, stored);
    return stored;
  });
  const isConfirmationSent = email && channels.email ? await wasAsked(db, report.id) : undefined;
  return { report, accessKey, isConfirmationSent };
}

async function whatIsReported(
  db: Database,
  { url: { href: url }, isSchemeAssumed }: Target,
  { url: typed, scanId, accessKey }: ReportOptions,
  member: Member | null,
): Promise<Reported> {
  if (!scanId)
    return { url, order: defaultOrder(url, isSchemeAssumed), isPrivate: secretIn(url) !== null };

  const scan = await scanToReport(db, scanId, { accessKey, member });
  const hops = scan.results?.redirects.map((hop) => hop.url) ?? [];
  // A hop may really hold what reading a pasted link would mend, such as `&amp;`.
  if (![scan.url, ...hops].some((visited) => visited === url || visited === typed))
    throw new HttpProblem(400, 'url_mismatch', 'The url is not one that this scan visited.');
  return { url: scan.url, order: orderToRepeat(scan), isPrivate: scan.visibility === 'private' };
}

/** How to open a scan's link again as the visitor who was shown the scam. */
export function orderToRepeat(scan: StoredScan): ScanOrder {
  const visitor = scan.results?.conviction?.visitor ?? {
    userAgent: scan.user_agent,
    referrer: scan.referrer,
  };
  return {
    ...visitor,
    url: scan.results?.redirects[0]?.url ?? scan.url,
    location: scan.location,
    isSchemeAssumed: scan.is_scheme_assumed,
  };
}

export async function scanToReport(
  db: Database,
  scanId: number,
  reader: Reader,
): Promise<StoredScan> {
  const scan = await findReadableScan(db, scanId, reader);
  if (scan) return scan;
  throw new HttpProblem(
    404,
    'scan_not_found',
    'There is no such scan, or it is private and needs its accessKey.',
  );
}
