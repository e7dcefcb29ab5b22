import type { Scan, ScanRequest } from '@phishdown/contract';
import { asWritten } from '../../as-written';

/** The request that would make this scan again. */
export function sameRequest(scan: Scan): ScanRequest {
  const { userAgent, referrer, visibility, location } = scan;
  return {
    url: asWritten(scan),
    userAgent: userAgent === 'unknown' ? undefined : userAgent,
    referrer: referrer === 'unknown' ? undefined : referrer,
    visibility: visibility === 'public' ? 'public' : 'private',
    location: location ?? undefined,
  };
}
