import type { Context } from 'koa';
import type { Quota } from '../access/credits';
import { memberOf, quotaOf, type Member } from '../access/member';
import type { Purpose } from './purpose';
import { STEPS, TIERS, type Lane } from './queue/turns';

export interface ScanAllowances {
  /** For a visitor. A key has its own number. */
  dailyCredits: number;
  queueLimit: number;
  batchQueueLimit: number;
}

/** A visitor, or a member of the team. They pay credits, and are refused while their queue is full. */
export interface Person {
  kind: 'person';
  member: Member | null;
  quota: Quota;
  allowances: ScanAllowances;
  batchId?: number;
}

/** Who asks for a scan, and why. That decides its cost, its visibility and its place in the queue. */
export type Requester =
  | Person
  /** At the command line, which runs the scan itself. A worker takes it over after `takeOverMs`. */
  | { kind: 'operator'; takeOverMs: number }
  /**
   * The product's own scans are private. With a `queueLimit`, they are refused while that many of the purpose wait.
   * A team's chore is the team's to read, as if the operator had asked for it, and waits for all other scans.
   */
  | { kind: 'system'; purpose: Purpose; queueLimit?: number; isTeamChore?: boolean };

export interface Waiting {
  lane: Lane;
  /** Names the scans that count against `limit`. */
  backlog: string;
  limit?: number;
}

export function personOf(ctx: Context, allowances: ScanAllowances): Person {
  const quota = quotaOf(ctx, allowances.dailyCredits);
  return { kind: 'person', member: memberOf(ctx), quota, allowances };
}

export function laneOfBatch(batchId: number): string {
  return `batch:${batchId}`;
}

/** Each key has backlogs of its own, so that no key can fill the visitors' queue or another key's. */
export function waitingOf(requester: Exclude<Requester, { kind: 'operator' }>): Waiting {
  if (requester.kind === 'system') {
    const name = requester.purpose.kind;
    const lane = {
      name,
      tier: requester.isTeamChore ? TIERS.chore : TIERS.single,
      step: STEPS.steady,
    };
    return { lane, backlog: name, limit: requester.queueLimit };
  }
  const { member, quota, allowances, batchId } = requester;
  const owner = member ? quota.client : 'visitors';
  if (batchId === undefined) {
    const lane = { name: quota.client, tier: TIERS.single, step: STEPS.person };
    return { lane, backlog: owner, limit: allowances.queueLimit };
  }
  const lane = { name: laneOfBatch(batchId), tier: TIERS.batch, step: STEPS.steady };
  return { lane, backlog: `batches:${owner}`, limit: allowances.batchQueueLimit };
}
