import type { Database } from '@phishdown/db';
import { matchesFor } from '../../listing/match';
import { onSite } from '../../listing/target';
import type { ScanRecords } from '../../scans/services';
import { hostnameOf } from '../../urls/host';
import { siteOf } from '../../urls/site';
import { freeze, provesWholeHost, type Lead } from '../case/freeze';
import type { NewPage } from '../case/pages';
import type { Frozen } from '../case/store';
import { isSharedByPath, pageTarget } from '../case/target';
import { lookOf, type Look } from '../liveness/reference';

/** A lead, with all that can be known of it before its site is locked. */
export interface Candidate {
  lead: Lead;
  frozen: Frozen & { page: NewPage };
  look: Look;
  target: string;
}

export async function candidateOf(services: ScanRecords, lead: Lead): Promise<Candidate> {
  return {
    lead,
    frozen: await freeze(services, lead),
    look: await lookOf(services, lead.seen),
    target: await targetOf(services.db, lead),
  };
}

/** A list may be stale, so its entry for a host gathers that site's reports but proves nothing against all of it. */
async function targetOf(db: Database, { url, basis }: Lead): Promise<string> {
  const site = siteOf(hostnameOf(url));
  const isListed = (await matchesFor(db, new URL(url))).some(({ entry }) => onSite(entry) === site);
  return provesWholeHost(basis) || (isListed && !isSharedByPath(site)) ? site : pageTarget(url);
}
