// A case's target is a site's name, or that and a path.
import { pageTarget } from '../../listing/page-target';
import { hostOf, onSite, scopeOf } from '../../listing/target';
import { hostnameOf } from '../../urls/host';
import { sharedHostOf } from '../../urls/shared-hosts';

export { pageTarget };

export interface Reach {
  target: string;
  /** A page that is known to be malicious stands for those below it too. */
  is_approved: boolean;
}

export function covers({ target, is_approved }: Reach, otherTarget: string): boolean {
  const [ours, other] = [onSite(target), onSite(otherTarget)];
  if (scopeOf(ours) === 'host') return ours === hostOf(other);
  return ours === other || (is_approved && other.startsWith(`${ours}/`));
}

export function overlap(one: Reach, other: Reach): boolean {
  return covers(one, other.target) || covers(other, one.target);
}

/** Whether the same person may be behind both. On a host that customers share by path, another page is another's. */
export function mayBeOneOwners(pageUrl: string, otherUrl: string): boolean {
  const [page, other] = [pageTarget(pageUrl), pageTarget(otherUrl)];
  return isSharedByPath(hostnameOf(pageUrl))
    ? covers({ target: page, is_approved: true }, other)
    : hostOf(page) === hostOf(other);
}

export function isSharedByPath(host: string): boolean {
  return sharedHostOf(host)?.tenancy === 'path';
}
