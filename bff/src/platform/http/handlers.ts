import type { Readable } from 'node:stream';
import type { RouteName, RouteTable } from '@phishdown/contract/routes';
import type { Context } from 'koa';
import type * as z from 'zod/mini';

/** The names of the routes whose path begins so. */
export type RoutesUnder<Prefix extends string> = Extract<RouteName, `${string} ${Prefix}${string}`>;

type ParamNames<Name> = Name extends `${string}{${infer Param}}${infer Rest}`
  ? Param | ParamNames<Rest>
  : never;

type Parsed<Spec, Part extends string> =
  Spec extends Record<Part, infer Schema extends z.ZodMiniType> ? z.output<Schema> : undefined;

/** A request whose query and body have passed their route's schemas. */
export interface RouteRequest<Name extends RouteName> {
  params: Record<ParamNames<Name>, string>;
  query: Parsed<RouteTable[Name], 'query'>;
  body: RouteTable[Name] extends { body: 'bytes' }
    ? AsyncIterable<Buffer>
    : Parsed<RouteTable[Name], 'body'>;
  /** For the client's address, and for headers. */
  ctx: Context;
}

/** A handler that has set a status or a body on `ctx` by itself returns nothing. */
type Bytes = Buffer | string | Readable | void;

type ReplyOf<Spec> = Spec extends { isStreamed: true }
  ? Bytes
  : Spec extends { reply: infer Schema extends z.ZodMiniType }
    ? z.output<Schema>
    : Bytes;

export type Handlers<Names extends RouteName> = {
  [Name in Names]: (
    request: RouteRequest<Name>,
  ) => ReplyOf<RouteTable[Name]> | Promise<ReplyOf<RouteTable[Name]>>;
};
