import type { Database, NoticeRow } from '@phishdown/db';
import { asDraft, type Mail } from '../../platform/egress/mail';
import { HttpProblem } from '../../platform/http/problem';
import { VERSION } from '../../platform/paths';
import { sha256Of } from '../../platform/sha256';
import type { ScanRecords } from '../../scans/services';
import { frozenScreenshotOf } from '../case/screenshots';
import { FURTHER_EVIDENCE, MOST_IN_FULL, wordMessage } from './joint-wording';
import { messageOf } from './message';
import { noticesOf, ownMessageIdOf } from './store';
import { withinXarfLimits } from './xarf-limits';

type Attachment = NonNullable<Mail['attachments']>[number];

type Storage = Pick<ScanRecords, 'db' | 'artifacts'>;

/** With its encoding and the text, a message then stays under the 10 MB that many servers allow. */
const ROOM_FOR_SCREENSHOTS = 4 * 1024 * 1024;
const LARGEST_EVIDENCE = 5 * 1024 * 1024;
const FEEDBACK_FIELDS = {
  contentType: 'message/feedback-report',
  content: `Feedback-Type: xarf\r\nUser-Agent: PhishDown/${VERSION}\r\nVersion: 1\r\n`,
};

/** A message with its XARF reports, if it has any, and without them. */
export async function mailsOf(
  storage: Storage,
  notices: NoticeRow[],
): Promise<{ xarf: Mail | null; plain: Mail }> {
  const [first] = notices as [NoticeRow];
  if (notices.length > 1) {
    // A XARF mail has one report, and a report has one URL. So this is an ordinary mail, with a report for each site.
    const plain = await jointMailOf(storage, notices);
    const reports = xarfFilesOf(notices);
    const attachments = [...(plain.attachments ?? []), ...reports];
    return { xarf: reports.length > 0 ? { ...plain, attachments } : null, plain };
  }
  const screenshot = await frozenScreenshotOf(storage, first.case_id);
  return { xarf: xarfMailOf(first, screenshot), plain: plainMailOf(first, screenshot) };
}

async function jointMailOf(storage: Storage, notices: NoticeRow[]): Promise<Mail> {
  const [{ email, message_id }] = notices as [NoticeRow];
  const { furtherEvidence, ...wording } = wordMessage(notices);
  const attachments: Attachment[] = [];
  let room = ROOM_FOR_SCREENSHOTS;
  for (const { case_id } of notices.slice(0, MOST_IN_FULL)) {
    const content = await frozenScreenshotOf(storage, case_id);
    if (!content || content.length > room) continue;
    room -= content.length;
    attachments.push({ filename: `case-${case_id}.jpg`, contentType: 'image/jpeg', content });
  }
  if (furtherEvidence)
    attachments.push({
      filename: FURTHER_EVIDENCE,
      contentType: 'text/plain; charset=utf-8',
      content: furtherEvidence,
    });
  return { ...wording, to: email ?? undefined, messageId: message_id, attachments };
}

/** Mail servers limit the number of attachments, so the further sites share one file, with a report on each line. */
function xarfFilesOf(notices: NoticeRow[]): Attachment[] {
  const files = notices
    .slice(0, MOST_IN_FULL)
    .flatMap(({ xarf, case_id }) => (xarf ? xarfFile(xarf, `case-${case_id}.xarf.json`) : []));
  const lines = notices
    .slice(MOST_IN_FULL)
    .flatMap(({ xarf }) => (xarf ? `${JSON.stringify(withinXarfLimits(xarf))}\n` : []));
  const further = {
    filename: 'further.xarf.jsonl',
    contentType: 'application/jsonl',
    content: Buffer.from(lines.join('')),
  };
  return lines.length > 0 ? [...files, further] : files;
}

/** One notice as an ordinary mail, with the screenshot attached. */
function plainMailOf(notice: NoticeRow, screenshot: Buffer | null): Mail {
  return {
    to: notice.email ?? undefined,
    subject: notice.subject,
    text: notice.text,
    messageId: ownMessageIdOf(notice),
    attachments: screenshot
      ? [{ filename: 'screenshot.jpg', contentType: 'image/jpeg', content: screenshot }]
      : [],
  };
}

/** The notice as a XARF mail, if it has a report. That has exactly three parts, so the screenshot goes inside the report. */
function xarfMailOf(notice: NoticeRow, screenshot: Buffer | null): Mail | null {
  if (!notice.xarf) return null;
  const fits = screenshot && screenshot.length <= LARGEST_EVIDENCE;
  const evidence = fits ? [evidenceOf(screenshot)] : undefined;
  return {
    ...plainMailOf(notice, null),
    reportType: 'feedback-report',
    attachments: [FEEDBACK_FIELDS, xarfFile({ ...notice.xarf, evidence })],
  };
}

function evidenceOf(screenshot: Buffer): object {
  return {
    content_type: 'image/jpeg',
    description: 'Screenshot of the page',
    hash: `sha256:${sha256Of(screenshot)}`,
    size: screenshot.length,
    payload: screenshot.toString('base64'),
  };
}

/** A report that an earlier release stored may break the limits. */
function xarfFile(xarf: object, filename = 'xarf.json'): Attachment {
  const content = Buffer.from(JSON.stringify(withinXarfLimits(xarf), null, 2));
  return { filename, contentType: 'application/json', content };
}

/** It answers 404 unless the notice is this case's. */
export async function openNotice(
  db: Database,
  caseId: number | null,
  noticeId: number,
): Promise<NoticeRow> {
  const notice = caseId !== null && (await noticesOf(db, caseId)).find(({ id }) => id === noticeId);
  if (notice) return notice;
  throw new HttpProblem(404, 'notice_not_found', 'There is no such notice.');
}

/** The whole message that a notice is in, as a file. Only the operator may have it, since it may name other sites. */
export async function messageEmlOf(storage: Storage, notice: NoticeRow): Promise<Buffer> {
  const notices = await messageOf(storage.db, notice);
  if (notices.length === 1) return emlOf(notice, await frozenScreenshotOf(storage, notice.case_id));
  const { xarf, plain } = await mailsOf(storage, notices);
  return asDraft(xarf ?? plain);
}

/** One notice as a file to send from a mail program. That composes it anew, so it has ordinary attachments. */
export function emlOf(notice: NoticeRow, screenshot: Buffer | null): Promise<Buffer> {
  const mail = plainMailOf(notice, screenshot);
  if (notice.xarf) mail.attachments?.push(xarfFile(notice.xarf));
  return asDraft(mail);
}
