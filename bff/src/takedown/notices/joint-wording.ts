// A joint notice is put together from its cases' entries whenever it is read, so it never names one that has left it.
import type { NoticeEntry, NoticeRow } from '@phishdown/db';
import type { Wording } from './wording';

/** So many sites have their evidence in the text, and their own attachments. */
export const MOST_IN_FULL = 20;
export const FURTHER_EVIDENCE = 'further-evidence.txt';
const MOST_BRANDS = 3;
const LONGEST_LISTED_URL = 300;
const LIST = new Intl.ListFormat('en-GB');

/** `furtherEvidence` has the accounts that the text has no room for. */
export function wordMessage(notices: NoticeRow[]): Wording & { furtherEvidence?: string } {
  const [first] = notices as [NoticeRow];
  if (notices.length === 1) return { subject: first.subject, text: first.text };

  const entries = notices.map(({ entry, case_id }) => ({
    ...(entry as NoticeEntry),
    caseId: case_id,
  }));
  const count = entries.length;
  const kinds = LIST.format(new Set(entries.map(({ kind }) => kind)));
  const brands = new Set(entries.flatMap(({ brand }) => brand ?? []));
  const posing =
    brands.size > 0 && brands.size <= MOST_BRANDS ? ` imitating ${LIST.format(brands)}` : '';
  const isReminder = first.round > 0;
  const accounts = entries.map(
    ({ host, caseId, account }, at) =>
      `--- ${at + 1} of ${count}: ${host} (case ${caseId}) ---\n\n${account}`,
  );
  const further = accounts.slice(MOST_IN_FULL);
  const paragraphs = [
    isReminder
      ? `This is a reminder. We have told you of ${kinds} at these ${count} sites, and our latest checks found them still online.`
      : `We are reporting ${kinds}${posing} at ${count} sites. Each has its own evidence and its own case.`,
    entries
      .map(
        ({ url, request, caseId }, at) =>
          `${at + 1}. ${shortened(url)}\n   Please ${request} (case ${caseId}).`,
      )
      .join('\n'),
    ...accounts.slice(0, MOST_IN_FULL),
    further.length > 0 &&
      `The evidence from site ${MOST_IN_FULL + 1} on is attached as ${FURTHER_EVIDENCE}.`,
    `---\n\n${entries[0]?.closing}`,
  ];
  return {
    subject: `${isReminder ? 'Reminder: ' : ''}${count} sites with ${kinds}${posing}: please act on each (case ${first.case_id} and ${count - 1} more)`,
    text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
    furtherEvidence: further.length > 0 ? `${further.join('\n\n')}\n` : undefined,
  };
}

/** The site's account has all of it. */
function shortened(url: string): string {
  return url.length > LONGEST_LISTED_URL ? `${url.slice(0, LONGEST_LISTED_URL)}…` : url;
}
