// The links from a scan's report to its campaign. Campaigns merge and split, so these are found when it is read.
import type { Scan } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { audienceOf, type Audience } from '../access/audience';
import type { Member } from '../access/member';
import { findEvidence } from '../scans/record/store';
import { SHARED_PARTS_FINDING } from '../verdict/parts/finding';
import { sees } from './audience';
import { existsFor, siteNamesOf } from './select';
import { findKitScan, MEMBER_STANDINGS } from './store';

export async function withCampaign(db: Database, scan: Scan, reader: Member | null): Promise<Scan> {
  if (scan.status !== 'completed') return scan;
  const audience = audienceOf(reader);
  const campaignId = await campaignOf(db, audience, scan.id);
  if (!scan.threatIndicators.some(({ id }) => id === SHARED_PARTS_FINDING))
    return { ...scan, campaignId };
  // A visitor's private scan is in no campaign, and its finding leads to that of the convicted scan.
  const teacherId = (await findEvidence(db, scan.id))?.sources.sharedParts?.scanId;
  const linked = campaignId ?? (teacherId ? await campaignOf(db, audience, teacherId) : null);
  const threatIndicators = scan.threatIndicators.map((finding) =>
    linked && finding.id === SHARED_PARTS_FINDING ? { ...finding, campaignId: linked } : finding,
  );
  return { ...scan, campaignId, threatIndicators };
}

async function campaignOf(
  db: Database,
  audience: Audience,
  scanId: number,
): Promise<number | null> {
  const row = await findKitScan(db, scanId);
  if (!row?.campaign_id || !MEMBER_STANDINGS.includes(row.standing) || !sees(audience, row))
    return null;
  const id = row.campaign_id;
  const isShown = (await siteNamesOf(db, audience, id)).includes(row.site);
  return isShown && (await existsFor(db, audience, id)) ? id : null;
}
