import { hostnameOf } from '../urls/host';
import { parseTarget } from '../urls/parse-target';
import { siteOf } from '../urls/site';

/** The site of a name or a link as people paste them: defanged, in capitals, or with `www`. */
export function siteNamedBy(typed: string): string | null {
  try {
    return siteOf(hostnameOf(parseTarget(typed).href));
  } catch {
    return null;
  }
}
