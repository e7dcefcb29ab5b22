// The only module that writes `scan_queue`. The job queue runs the scans, in the order that is recorded here.
import { countOf, takeTurn, type Database, type Knex } from '@phishdown/db';
import type { JobPlace } from '../../platform/jobs';
import { turnsFor, type Lane, type Standing } from './turns';

/** Others who ask about this backlog wait until `trx` ends, so that a burst cannot pass its limit. */
export async function lockAndCount(trx: Database, backlog: string): Promise<number> {
  await takeTurn(trx, `backlog:${backlog}`);
  return countOf(trx('scan_queue').where({ backlog }));
}

export async function joinQueue(
  trx: Database,
  scanIds: number[],
  backlog: string,
  lane: Lane,
): Promise<JobPlace[]> {
  const { name, tier } = lane;
  const turnOf = (pick: 'min' | 'max', where: object): Knex.QueryBuilder =>
    trx('scan_queue').where(where)[pick]('turn');
  const standing = await trx.first<Standing>(
    turnOf('max', { tier, is_started: true }).as('latestStarted'),
    turnOf('min', { tier, is_started: false }).as('firstWaiting'),
    turnOf('max', { lane: name }).as('lastOfLane'),
  );
  const places = turnsFor(lane, standing, scanIds.length).map((turn, at) => ({
    tier,
    turn,
    serial: scanIds[at] as number,
  }));
  await trx('scan_queue').insert(
    places.map(({ turn, serial }) => ({ scan_id: serial, backlog, lane: name, tier, turn })),
  );
  return places;
}

/** Waits for a cancellation that is under way, so read the scan afterwards. */
export async function markStarted(db: Database, scanId: number): Promise<void> {
  await db('scan_queue').where({ scan_id: scanId }).update({ is_started: true });
}

export async function leaveQueue(trx: Database, scanIds: number[]): Promise<void> {
  await trx('scan_queue').whereIn('scan_id', scanIds).delete();
}

/** Takes a lane's waiting scans out, and gives their IDs. */
export async function withdrawLane(trx: Database, lane: string): Promise<number[]> {
  const rows = await trx('scan_queue')
    .where({ lane, is_started: false })
    .delete()
    .returning('scan_id');
  return rows.map(({ scan_id }) => scan_id);
}
