import type { Database, LookalikeRow } from '@phishdown/db';
import { GrammyError, type Api } from 'grammy';
import { MailFailure } from '../../platform/egress/mail-failure';
import { findScan } from '../../scans/record/store';
import { NO_PREVIEW } from '../../takedown/updates/deliver';
import { defang } from '../../urls/defang';
import { unicodeOf } from '../../urls/host';
import { queueAlert, type Alert } from './queues';
import { lookalikesOf } from './select';
import type { WatchServices } from './services';
import { updateLookalike } from './store';
import { findWatch, saveWatch } from './watches';

interface Message {
  subject: string;
  text: string;
}

interface Undelivered {
  why: string;
  /** Trying again cannot help. */
  isFinal: boolean;
  retryAfterMs?: number;
}

/** Raises an alert for each of these look-alikes that is phishing and has had none. */
export async function alertOfCopies(
  trx: Database,
  which: { id: number } | { brand_id: number },
): Promise<void> {
  const copies = lookalikesOf(trx)
    .where({ ...which, state: 'phishing' })
    .select('id');
  const rows = await trx('lookalikes')
    .whereIn('id', copies)
    .whereNull('alerted_at')
    .orderBy('id')
    .forUpdate();
  for (const row of rows) await raiseAlert(trx, row);
}

/** Each recipient gets a job, so that one who cannot be reached causes no repeat for the others. */
async function raiseAlert(trx: Database, row: LookalikeRow): Promise<void> {
  const watch = await findWatch(trx, row.brand_id);
  if (!watch) return;
  const recipients = [
    ...watch.alert_emails.map((address) => ({ channel: 'email' as const, address })),
    ...watch.alert_chats.map((address) => ({ channel: 'telegram' as const, address })),
  ];
  if (recipients.length === 0) return;
  await updateLookalike(trx, row.id, { alerted_at: new Date() });
  for (const recipient of recipients) await queueAlert(trx, { ...recipient, lookalikeId: row.id });
}

export async function sendAlert(services: WatchServices, alert: Alert): Promise<void> {
  const { db, mailer, telegram } = services;
  const { channel, address } = alert;
  const row = await db('lookalikes').where({ id: alert.lookalikeId }).first();
  if (!row) return;
  const message = await wordAlert(services, row);
  const failure = await (channel === 'email'
    ? mail(mailer, address, message)
    : chat(telegram, address, message));
  if (failure?.retryAfterMs) return queueAlert(db, alert, failure.retryAfterMs);

  const lead = `An alert to ${address} was not delivered.`;
  if (failure) await saveWatch(db, row.brand_id, { alert_problem: `${lead} ${failure.why}` });
  else if ((await findWatch(db, row.brand_id))?.alert_problem?.startsWith(lead))
    await saveWatch(db, row.brand_id, { alert_problem: null });
  if (failure && !failure.isFinal) throw new Error('An alert was not delivered.');
}

async function wordAlert({ db, siteUrl }: WatchServices, row: LookalikeRow): Promise<Message> {
  const brand = await db('own_brands').where({ id: row.brand_id }).first('name');
  const scan = row.scan_id ? await findScan(db, row.scan_id) : undefined;
  const unicode = unicodeOf(row.domain);
  const subject = defang(`A live copy of ${brand?.name ?? 'your brand'} is at ${row.domain}`);
  const paragraphs = [
    `${subject}${unicode ? `, which reads as ${defang(unicode)}` : ''}.`,
    defang(scan?.results?.conviction?.reason ?? scan?.results?.summary ?? ''),
    `See it and request its takedown:\n${siteUrl}/brands/${row.brand_id}?state=phishing`,
  ];
  return { subject, text: `${paragraphs.filter(Boolean).join('\n\n')}\n` };
}

async function mail(
  mailer: WatchServices['mailer'],
  to: string,
  message: Message,
): Promise<Undelivered | null> {
  if (!mailer) return { why: 'SMTP_URL is not set.', isFinal: true };
  try {
    await mailer.send({ to, ...message });
    return null;
  } catch (error) {
    if (!(error instanceof MailFailure)) throw error;
    return { why: error.detail, isFinal: error.refused !== null };
  }
}

async function chat(api: Api | null, id: string, { text }: Message): Promise<Undelivered | null> {
  if (!api) return { why: 'TELEGRAM_BOT_TOKEN is not set.', isFinal: true };
  try {
    await api.sendMessage(id, text, NO_PREVIEW);
    return null;
  } catch (error) {
    // Other errors hold the request's URL, and the bot's token is in that.
    if (!(error instanceof GrammyError))
      return { why: 'Telegram could not be reached.', isFinal: false };
    const { error_code: code, description, parameters } = error;
    return {
      why: `Telegram answered: ${description}`,
      isFinal: code === 400 || code === 403,
      retryAfterMs: code === 429 ? (parameters.retry_after ?? 30) * 1000 : undefined,
    };
  }
}
