import type { ScanOptions } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { InvalidTarget, lacksScheme, parseTarget } from '../platform/address/parse-target';
import { secretIn, type SecretKind } from '../platform/address/secrets';
import { HttpProblem } from '../platform/http/problem';
import { enqueue } from '../platform/jobs';
import { hashAccessKey, newAccessKey } from './access-key';
import { accountOf, spendCredit, type Account } from './credits';
import { insertScan, type StoredScan } from './store';

export const SCAN_TASK = 'scan';
export const SCAN_TRIES = 3;

export interface ScanJob {
  scanId: number;
  /** Gets its credit back if the scan fails. */
  account: Account | null;
}

export interface Submitted {
  scan: StoredScan;
  accessKey?: string;
}

const HELD: Record<SecretKind, string> = {
  password: 'a password',
  email: 'an e-mail address',
  parameter: 'a secret-looking value, such as a token',
};

/**
 * Takes a credit from `payer`, stores the scan and queues its job: all three, or none.
 * `delayMs` holds the job back, for a caller that means to run the scan itself.
 */
export async function submitScan(
  db: Database,
  options: ScanOptions,
  payer: { client: string; limit: number } | null,
  delayMs = 0,
): Promise<Submitted> {
  const url = cleanUrl(options.url);
  const secret = secretIn(url.href);
  const accessKey = secret || options.visibility === 'private' ? newAccessKey() : undefined;
  const account = payer && accountOf(payer.client, new Date());

  const scan = await db.transaction(async (trx) => {
    if (account && !(await spendCredit(trx, account, payer.limit)))
      throw creditsSpent(account, payer.limit);
    const stored = await insertScan(trx, {
      url: url.href,
      host: url.hostname,
      is_scheme_assumed: lacksScheme(options.url),
      user_agent: options.userAgent,
      referrer: options.referrer,
      visibility: accessKey ? 'private' : 'public',
      access_key_hash: accessKey ? hashAccessKey(accessKey) : null,
      private_reason:
        secret &&
        `This scan is private because its address holds ${HELD[secret]}, which may open someone's account.`,
    });
    // One attempt more than the tries, to record the failure of a scan that kills its worker.
    await enqueue(trx, SCAN_TASK, { scanId: stored.id, account } satisfies ScanJob, {
      maxAttempts: SCAN_TRIES + 1,
      delayMs,
    });
    return stored;
  });
  return { scan, accessKey };
}

function cleanUrl(pasted: string): URL {
  try {
    return parseTarget(pasted);
  } catch (error) {
    throw error instanceof InvalidTarget
      ? new HttpProblem(400, 'invalid_url', error.message)
      : error;
  }
}

function creditsSpent({ resetsAt }: Account, limit: number): HttpProblem {
  const seconds = Math.ceil((Date.parse(resetsAt) - Date.now()) / 1000);
  const detail = `You have used today's scan credits (${limit} a day). They reset at 04:00:00 UTC.`;
  return new HttpProblem(429, 'credits_spent', detail, { 'Retry-After': String(seconds) });
}
