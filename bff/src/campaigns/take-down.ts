import type { CampaignTakedown } from '@phishdown/contract';
import { THE_TEAM } from '../access/audience';
import type { Member } from '../access/member';
import type { Intake } from '../takedown/filing/intake';
import { MOST_OPENED_TOGETHER, openTogether } from '../takedown/filing/together';
import { sitesOf, type Site } from './sites';
import { siteNamedBy } from './typed-site';

const DOWN = 'It was down when it was last checked.';
const NOT_CHOSEN = 'It was not among the sites that you confirmed.';
const TOO_MANY = `One action opens ${MOST_OPENED_TOGETHER} cases at most. Do it again for the rest.`;

/** Opens a case on each live site, from its latest scan. */
export async function takeDown(
  services: Intake,
  campaignId: number,
  analyst: Member | null,
  domains?: string[],
): Promise<CampaignTakedown> {
  const sites = await sitesOf(services.db, THE_TEAM, [campaignId]);
  const chosen = domains && new Set(domains.flatMap((typed) => [typed, siteNamedBy(typed)]));
  const isChosen = ({ site }: Site): boolean => chosen?.has(site) ?? true;
  // Sites without a case come first, so that a second go reaches those that the first left.
  const live = sites
    .filter((site) => !site.downSince && isChosen(site))
    .sort((a, b) => Number(a.case !== null) - Number(b.case !== null));
  const scanIds = live.slice(0, MOST_OPENED_TOGETHER).map(({ scan_id }) => scan_id);
  const { opened, skipped } = await openTogether(services, scanIds, analyst);

  const domainOf = (scanId: number): string =>
    (live.find(({ scan_id }) => scan_id === scanId) as Site).site;
  const whyLeft = (site: Site): string => {
    if (site.downSince) return DOWN;
    return isChosen(site) ? TOO_MANY : NOT_CHOSEN;
  };
  const left = sites.filter(({ scan_id }) => !scanIds.includes(scan_id));
  return {
    opened: opened.map(({ scanId, caseId }) => ({ domain: domainOf(scanId), caseId })),
    skipped: [
      ...skipped.map(({ scanId, reason }) => ({ domain: domainOf(scanId), reason })),
      ...left.map((site) => ({ domain: site.site, reason: whyLeft(site) })),
    ],
  };
}
