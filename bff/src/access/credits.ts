// The only module that writes `scan_credits`.
import type { Credits } from '@phishdown/contract';
import type { Database, ScanCreditRow } from '@phishdown/db';
import { HttpProblem } from '../platform/http/problem';

const RESET_HOUR_UTC = 4;
export const FREE_REFUSALS = 200;

/** Stands for the limit of a caller who has none. */
const PLENTY = 2 ** 31 - 1;

/** Whose credits a scan costs, and how many they have each day. */
export interface Quota {
  /** A visitor's address, or a key. */
  client: string;
  /** Null for no limit. */
  dailyScans: number | null;
}

/** One client's quota for one day. */
export interface Account {
  client: string;
  resetsAt: string;
}

export function accountOf(client: string, now: Date): Account {
  const reset = new Date(now);
  reset.setUTCHours(RESET_HOUR_UTC, 0, 0, 0);
  if (reset <= now) reset.setUTCDate(reset.getUTCDate() + 1);
  return { client, resetsAt: reset.toISOString() };
}

function rowOf({ client, resetsAt }: Account): Pick<ScanCreditRow, 'client' | 'resets_at'> {
  return { client, resets_at: new Date(resetsAt) };
}

export async function creditsOf(db: Database, { client, dailyScans }: Quota): Promise<Credits> {
  const account = accountOf(client, new Date());
  const { resetsAt } = account;
  if (dailyScans === null) return { limit: PLENTY, remaining: PLENTY, resetsAt, isUnlimited: true };
  const row = await db('scan_credits').where(rowOf(account)).first('used');
  return { limit: dailyScans, remaining: Math.max(0, dailyScans - (row?.used ?? 0)), resetsAt };
}

/** Takes all of `count` credits, or refuses with 429. Gives the account that paid, if there is one. */
export async function charge(trx: Database, quota: Quota, count: number): Promise<Account | null> {
  if (quota.dailyScans === null) return null;
  const account = accountOf(quota.client, new Date());
  if (await spendCredits(trx, account, count, quota.dailyScans)) return account;

  const credits = await creditsOf(trx, quota);
  const { limit, remaining } = credits;
  const lack =
    remaining === 0
      ? `You have used today's scan credits (${limit} a day).`
      : `That takes ${count} scan credits, and you have ${remaining} of today's ${limit} left.`;
  throw new HttpProblem(429, 'credits_spent', `${lack} They reset at 04:00:00 UTC.`, {
    ...quotaHeaders(credits),
    'Retry-After': String(secondsUntilReset(credits)),
  });
}

/** Clients know one of two spellings. The IETF draft gives the reset as a wait, and the older one as a Unix time. */
export function quotaHeaders(credits: Credits): Record<string, string> {
  if (credits.isUnlimited) return {};
  const [limit, remaining] = [String(credits.limit), String(credits.remaining)];
  return {
    'RateLimit-Limit': limit,
    'RateLimit-Remaining': remaining,
    'RateLimit-Reset': String(secondsUntilReset(credits)),
    'X-RateLimit-Limit': limit,
    'X-RateLimit-Remaining': remaining,
    'X-RateLimit-Reset': String(Date.parse(credits.resetsAt) / 1000),
  };
}

function secondsUntilReset({ resetsAt }: Credits): number {
  return Math.ceil((Date.parse(resetsAt) - Date.now()) / 1000);
}

/** One statement, so requests that race cannot overspend. */
async function spendCredits(
  db: Database,
  account: Account,
  count: number,
  limit: number,
): Promise<boolean> {
  if (count > limit) return false;
  const spent = await db('scan_credits')
    .insert({ ...rowOf(account), used: count })
    .onConflict(['resets_at', 'client'])
    .merge({ used: db.raw('scan_credits.used + ?', [count]) })
    .where('scan_credits.used', '<=', limit - count)
    .returning('used');
  return spent.length > 0;
}

export async function refundCredits(db: Database, account: Account, count = 1): Promise<void> {
  await db('scan_credits')
    .where(rowOf(account))
    .update({ used: db.raw('greatest(0, used - ?)', [count]) });
}

/** A refusal is quick to get and still stores a row, so only so many a day are free. */
export async function refundRefusal(db: Database, account: Account): Promise<void> {
  const counted = await db('scan_credits')
    .where(rowOf(account))
    .where('refused', '<', FREE_REFUSALS)
    .increment('refused');
  if (counted > 0) await refundCredits(db, account);
}

/** Clients' addresses are kept no longer than the day that they count for. */
export async function forgetPastCredits(db: Database): Promise<void> {
  await db('scan_credits').where('resets_at', '<', db.fn.now()).delete();
}
