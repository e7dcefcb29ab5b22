// The table of routes. The server's router and its OpenAPI document are both made from it.
// It is not in the package's index, so that no front end bundles it.
import { BRANDS } from './routes/brands';
import { CAMPAIGNS } from './routes/campaigns';
import { FEED } from './routes/feed';
import { LOOKALIKES } from './routes/lookalikes';
import { KEYS, OPERATOR, SESSION } from './routes/operator';
import { APPEALS, REPORTS } from './routes/reports';
import { BATCHES, SCANS } from './routes/scans';
import { SEARCH } from './routes/search';
import { SHARING } from './routes/sharing';
import type { Access, RouteGroup, RouteSpec } from './routes/spec';
import { SYSTEM } from './routes/system';
import { URLSCAN } from './routes/urlscan';
import { WEBHOOKS } from './routes/webhooks';

export { FEED_CURSOR_HEADER, type FeedChanges } from './feed-changes';
export { EXPORT_TYPES } from './routes/feed';
export type * from './urlscan';
export type { Access };

/** Each group by its tag, with who may call its routes. */
const GROUPS = [
  ['Scans', 'visitor', SCANS],
  ['Batches', 'visitor', BATCHES],
  ['Search', 'visitor', SEARCH],
  ['Campaigns', 'visitor', CAMPAIGNS],
  ['urlscan.io', 'visitor', URLSCAN],
  ['Feed', 'anyone', FEED],
  ['Sharing', 'anyone', SHARING],
  ['Reports', 'anyone', REPORTS],
  ['Appeals', 'anyone', APPEALS],
  ['Session', 'visitor', SESSION],
  ['Operator', 'analyst', OPERATOR],
  ['Brands', 'analyst', BRANDS],
  ['Look-alikes', 'analyst', LOOKALIKES],
  ['Keys', 'admin', KEYS],
  ['Webhooks', 'admin', WEBHOOKS],
  ['System', 'anyone', SYSTEM],
] as const satisfies [string, Access, RouteGroup][];

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export type RouteTable = AllOf<(typeof GROUPS)[number][2]>;
export type RouteName = keyof RouteTable;

export interface Route extends RouteSpec {
  name: RouteName;
  method: 'get' | 'post';
  path: string;
  tag: string;
  access: Access;
}

export const ROUTES: Route[] = GROUPS.flatMap(([tag, access, group]) =>
  Object.entries<RouteSpec>(group).map(([name, spec]) => ({
    access,
    ...spec,
    name: name as RouteName,
    method: name.startsWith('GET') ? 'get' : 'post',
    path: name.slice(name.indexOf('/')),
    tag,
  })),
);
