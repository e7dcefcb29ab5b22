// The one way in. Every scan, whoever asks for it, is stored and queued here.
import type { Visibility } from '@phishdown/contract';
import type { Database, RequesterKind, ScanTarget } from '@phishdown/db';
import { hashAccessKey, newAccessKey } from '../access/access-key';
import { charge, type Account } from '../access/credits';
import { HttpProblem } from '../platform/http/problem';
import { enqueue, enqueueInOrder } from '../platform/jobs';
import { hostnameOf } from '../urls/host';
import { secretIn, type SecretKind } from '../urls/secrets';
import { parseUrlInput } from '../urls/url-input';
import { joinQueue, lockAndCount } from './queue/store';
import type { StoredScan } from './record/documents';
import { insertScans, type NewScan } from './record/store';
import { waitingOf, type Requester, type Waiting } from './requester';

export const SCAN_TRIES = 3;
/** The attempt after the last try records the failure of a scan that kills its worker. */
const ATTEMPTS = SCAN_TRIES + 1;

declare global {
  namespace GraphileWorker {
    interface Tasks {
      /** `account` gets its credit back if the scan fails. */
      scan: { scanId: number; account: Account | null };
    }
  }
}

export interface ScanOrder extends ScanTarget {
  visibility?: Visibility;
  /** Lets gates be passed though the link holds a token. */
  mayUseLink?: boolean;
  /** For the product's own scans: plain HTTP is tried if HTTPS does not answer. A person's text says so by itself. */
  isSchemeAssumed?: boolean;
  /** The key to give the scan if it is private, in place of a random one. */
  accessKey?: string;
}

export interface Submitted {
  scan: StoredScan;
  /** Opens a private scan. It is not stored, so this is the only time that it is known. */
  accessKey?: string;
}

const SECRET_NAMES: Record<SecretKind, string> = {
  password: 'a password',
  email: 'an e-mail address',
  parameter: 'a secret-looking value, such as a token',
};

export async function submitScan(
  db: Database,
  order: ScanOrder,
  requester: Requester,
): Promise<Submitted> {
  return (await submitScans(db, [order], requester)).scans[0] as Submitted;
}

/** Takes the credits, stores the scans and queues their jobs: all of it, or none. `db` may be a transaction. */
export async function submitScans(
  db: Database,
  orders: ScanOrder[],
  requester: Requester,
): Promise<{ scans: Submitted[]; account: Account | null }> {
  const drafts = orders.map((order) => draftOf(order, requester));
  return db.transaction(async (trx) => {
    if (requester.kind !== 'operator') await requireRoom(trx, waitingOf(requester), orders.length);
    const account =
      requester.kind === 'person' ? await charge(trx, requester.quota, orders.length) : null;
    const stored = await insertScans(
      trx,
      drafts.map(({ row }) => row),
    );
    await queueJobs(
      trx,
      stored.map(({ id }) => id),
      requester,
      account,
    );
    return {
      scans: stored.map((scan, at) => ({ scan, accessKey: drafts[at]?.accessKey })),
      account,
    };
  });
}

function draftOf(order: ScanOrder, requester: Requester): { row: NewScan; accessKey?: string } {
  const isSystem = requester.kind === 'system';
  // People paste text. The product's own addresses come from a browser, and must be visited exactly as they are.
  const pasted = isSystem ? null : parseUrlInput(order.url);
  const url = pasted?.url.href ?? order.url;
  const secret = isSystem ? null : secretIn(url);
  // What lies behind a link's token is its owner's, even where the token is only in a later hop.
  const isPrivate = isSystem || secret || order.mayUseLink || order.visibility === 'private';
  const accessKey = isPrivate ? (order.accessKey ?? newAccessKey()) : undefined;
  const member = requester.kind === 'person' ? requester.member : null;
  const row: NewScan = {
    url,
    host: hostnameOf(url),
    is_scheme_assumed: (pasted ?? order).isSchemeAssumed ?? false,
    wrappers: pasted?.wrappers.length ? pasted.wrappers : null,
    user_agent: order.userAgent,
    referrer: order.referrer,
    location: order.location ?? null,
    visibility: accessKey ? 'private' : 'public',
    access_key_hash: accessKey ? hashAccessKey(accessKey) : null,
    private_reason:
      secret &&
      `This scan is private because its address holds ${SECRET_NAMES[secret]}, which may open someone's account.`,
    may_use_link: order.mayUseLink ?? false,
    requested_by: requestedBy(requester),
    key_id: member?.keyId ?? null,
    purpose: isSystem ? requester.purpose : null,
  };
  return { row, accessKey };
}

function requestedBy(requester: Requester): RequesterKind {
  if (requester.kind === 'person') return requester.member ? 'member' : 'visitor';
  return requester.kind === 'system' && requester.isTeamChore ? 'operator' : requester.kind;
}

async function requireRoom(
  trx: Database,
  { backlog, limit }: Waiting,
  count: number,
): Promise<void> {
  if (limit === undefined) return;
  const room = Math.max(0, limit - (await lockAndCount(trx, backlog)));
  if (count <= room) return;
  const detail =
    count === 1
      ? 'Too many scans are waiting. Try again in a minute.'
      : `Batches may have ${limit} scans waiting, which leaves room for ${room}. Send fewer links, or try again later.`;
  throw new HttpProblem(503, 'queue_full', detail, { 'Retry-After': '60' });
}

async function queueJobs(
  trx: Database,
  scanIds: number[],
  requester: Requester,
  account: Account | null,
): Promise<void> {
  if (requester.kind === 'operator') {
    const options = { maxAttempts: ATTEMPTS, delayMs: requester.takeOverMs };
    for (const scanId of scanIds) await enqueue(trx, 'scan', { scanId, account }, options);
    return;
  }
  const { backlog, lane } = waitingOf(requester);
  const places = await joinQueue(trx, scanIds, backlog, lane);
  const jobs = places.map((place) => ({ ...place, payload: { scanId: place.serial, account } }));
  await enqueueInOrder(trx, 'scan', jobs, ATTEMPTS);
}
