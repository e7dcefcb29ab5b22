import type { Database } from '@phishdown/db';
import type { Context } from 'koa';
import { opens } from '../access/access-key';
import { mayOpenTeamWork, memberOf, type Member } from '../access/member';
import { idFrom } from '../platform/http/params';
import { HttpProblem } from '../platform/http/problem';
import type { StoredScan } from './record/documents';
import { findScan } from './record/store';

/** What someone can show in order to read something private. */
export interface Reader {
  accessKey?: string;
  member: Member | null;
}

export interface KeyedRequest {
  params: { id: string };
  query: { key?: string };
  ctx: Context;
}

export function readerOf({ query, ctx }: KeyedRequest): Reader {
  return { accessKey: query.key, member: memberOf(ctx) };
}

/** Whether it was asked for with a key, or at the command line. */
export function isTeamScan({ requested_by }: StoredScan): boolean {
  return requested_by === 'member' || requested_by === 'operator';
}

/** The public's scans and the team's. A visitor's private scan, and one that verifies or follows a case, are neither. */
export function isPublicOrTeams(scan: StoredScan): boolean {
  return scan.visibility === 'public' || isTeamScan(scan);
}

/** The same, for a row of `scans`. */
export const IS_PUBLIC_OR_TEAMS =
  "(visibility = 'public' or requested_by in ('member', 'operator'))";

/** The scan, if it is public, this is its key, or it is the team's and the reader may see that. */
export async function findReadableScan(
  db: Database,
  id: number,
  { accessKey, member }: Reader,
): Promise<StoredScan | undefined> {
  const scan = await findScan(db, id);
  if (!scan) return undefined;
  const mayRead =
    opens(scan.access_key_hash, accessKey) ||
    (isTeamScan(scan) && mayOpenTeamWork(member, scan.key_id));
  return mayRead ? scan : undefined;
}

/** A private scan without its key answers exactly as a missing one does. */
export async function openScan(db: Database, request: KeyedRequest): Promise<StoredScan> {
  const { id } = request.params;
  if (!/^\d+$/.test(id))
    throw new HttpProblem(400, 'invalid_scan_id', 'A scan ID is a whole number.');
  const scan = await findReadableScan(db, idFrom(id), readerOf(request));
  if (scan) return scan;
  throw new HttpProblem(404, 'scan_not_found', 'There is no such scan, or it is private.');
}
