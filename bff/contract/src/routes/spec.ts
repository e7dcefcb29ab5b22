import * as z from 'zod/mini';
import type { Role } from '../team';

/**
 * `anyone` gets the same answer, and no API key is looked at. A `visitor` needs no key, but one changes the answer.
 * A role is the least that a key must have.
 */
export type Access = 'anyone' | 'visitor' | Role;

export interface RouteSpec {
  summary: string;
  /** Who may call it, if not the same as for the rest of its group. */
  access?: Access;
  query?: z.ZodMiniObject;
  /** The schema of a JSON body, or `bytes` for a body of any type. */
  body?: z.ZodMiniType | 'bytes';
  /** The largest body, if it is not the usual 64 kB. */
  bodyKb?: number;
  /** The status of a successful reply, if it is not 200. */
  status?: 201 | 302;
  /** The schema of a JSON reply, or the media type of any other. */
  reply?: z.ZodMiniType | string;
  /** The JSON is too large to hold in memory, so the handler sends it as a stream. */
  isStreamed?: true;
  /** A rate limit that applies besides the one that all paths under `/api` share. `api` is that one, for a path elsewhere. */
  rateLimit?: 'lookup' | 'export' | 'file' | 'api';
  /** A read that needs no key answers a wrong one with 401, and not as it would a visitor. */
  refusesWrongKey?: true;
  /** The schema of an error, if it is not plain problem details. */
  error?: z.ZodMiniType;
}

/** Routes by method and path. A path has its parameters in braces. */
export type RouteGroup = Record<`${'GET' | 'POST'} /${string}`, RouteSpec>;

/** A key that is given twice opens nothing, like any other wrong key. */
export const keyQuery = z.object({ key: z.catch(z.optional(z.string()), undefined) });
