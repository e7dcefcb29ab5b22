import type { CampaignTakedown } from '@phishdown/contract';
import type { Member } from '../access/member';
import type { Intake } from '../takedown/filing/take-in';
import { MOST_OPENED_TOGETHER, openTogether } from '../takedown/filing/together';
import { THE_TEAM } from './audience';
import { sitesOf, type Site } from './sites';

const DOWN = 'It was down when it was last checked.';
const TOO_MANY = `One action opens ${MOST_OPENED_TOGETHER} cases at most. Do it again for the rest.`;

/** Opens a case on each live site, from its latest scan. */
export async function takeDown(
  services: Intake,
  campaignId: number,
  analyst: Member | null,
): Promise<CampaignTakedown> {
  const sites = await sitesOf(services.db, THE_TEAM, [campaignId]);
  // Sites without a case come first, so that a second go reaches those that the first left.
  const live = sites
    .filter(({ downSince }) => !downSince)
    .sort((a, b) => Number(a.case !== null) - Number(b.case !== null));
  const scanIds = live.slice(0, MOST_OPENED_TOGETHER).map(({ scan_id }) => scan_id);
  const { opened, skipped } = await openTogether(services, scanIds, analyst);

  const domainOf = (scanId: number): string =>
    (live.find(({ scan_id }) => scan_id === scanId) as Site).site;
  const left = sites.filter(({ scan_id }) => !scanIds.includes(scan_id));
  return {
    opened: opened.map(({ scanId, caseId }) => ({ domain: domainOf(scanId), caseId })),
    skipped: [
      ...skipped.map(({ scanId, reason }) => ({ domain: domainOf(scanId), reason })),
      ...left.map(({ site, downSince }) => ({ domain: site, reason: downSince ? DOWN : TOO_MANY })),
    ],
  };
}
