import { hostnameOf } from '../../urls/host';
import { secretIn } from '../../urls/secrets';
import { sharedHostOf } from '../../urls/shared-hosts';
import type { Conviction } from '../../verdict/conviction';
import { scopeOf, targetsOf } from '../target';

export interface Scope {
  targets: string[];
  /** The root page, if a look at it might widen the entry to the host. */
  root: string | null;
}

/** The site may be a hacked honest one, so no more is listed than the conviction shows. */
export function scopeFor({
  url: address,
  isNewAndDeceptive,
}: Pick<Conviction, 'url' | 'isNewAndDeceptive'>): Scope {
  const url = new URL(address);
  url.username = url.password = '';
  // On a root page, a fragment may pick one user's content out of an honest application.
  if (url.pathname + url.search !== '/') url.hash = '';
  const host = hostnameOf(address);
  const shared = sharedHostOf(host);
  const named = targetsOf(url);
  // Any server can put any page under `/ipfs/` and an honest content id.
  const isContent = named.some((target) => scopeOf(target) === 'ipfs');
  if (isContent && shared) return { targets: named, root: null };
  const isRoot = url.pathname + url.search + url.hash === '/';
  if (isRoot || isNewAndDeceptive) return { targets: [host], root: null };
  return {
    targets: isContent || secretIn(url.href) ? [] : named,
    root: shared?.tenancy === 'path' ? null : `${url.origin}/`,
  };
}
