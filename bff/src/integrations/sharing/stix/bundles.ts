import type { CampaignRow, Database } from '@phishdown/db';
import type { Audience } from '../../../access/audience';
import { summarise } from '../../../campaigns/present';
import { sitesOf } from '../../../campaigns/sites';
import { stixObject, type StixObject } from '../../../listing/feed/stix';
import { findScan } from '../../../scans/record/store';
import type { JudgedScan } from '../../../scans/ruling';
import { echoMasker } from '../../../urls/echo-mask';
import { maskSecrets, privateValuesIn } from '../../../urls/secrets';
import { indicatorsOf, isWebUrl } from './indicators';
import { bundleOf, distinct, markingFor, urlObservable } from './objects';

/** A bundle is passed around, so even the link's own secrets are masked in it. */
export async function scanBundle(db: Database, scan: JudgedScan): Promise<object> {
  const { uuid, created_at, results, verdict } = scan;
  const isPrivate = scan.visibility !== 'public';
  const endedAt = scan.completed_at ?? created_at;
  const mask = echoMasker(privateValuesIn(scan.url));
  const hops = [scan, ...results.redirects].map(({ url }) => url).filter(isWebUrl);
  const urls = distinct(hops.map((url) => urlObservable(maskSecrets(url), isPrivate)));
  const visit = {
    ...stixObject('observed-data', uuid, endedAt),
    first_observed: created_at,
    last_observed: endedAt,
    number_observed: 1,
    object_refs: urls.map(({ id }) => id),
    ...markingFor(isPrivate),
  };
  const report = {
    ...currentVersion('report', uuid, endedAt),
    name: `PhishDown scan of ${scan.host}`,
    description: mask(
      `Verdict: ${verdict}. Score: ${scan.malicious_score} of 100. ${results.summary}`,
    ),
    report_types: ['observed-data'],
    labels: [verdict],
    published: endedAt,
    ...markingFor(isPrivate),
  };
  return bundleOf(report, [visit, ...urls, ...(await indicatorsOf(db, scan))]);
}

/** Null if the reader sees none of its sites. */
export async function campaignBundle(
  db: Database,
  row: CampaignRow,
  audience: Audience,
  orgUuid: string,
): Promise<object | null> {
  const sites = await sitesOf(db, audience, [row.id]);
  if (sites.length === 0) return null;
  const { name, firstSeenAt, lastSeenAt } = summarise(row, sites, audience);
  // What a key sees may rest on private scans, though every site's latest scan is public.
  const isPrivate = audience.seesAll || audience.keyId !== null;
  const [key, firstSeen] = [`${orgUuid} ${row.id}`, new Date(firstSeenAt)];
  const campaign = {
    ...currentVersion('campaign', key, firstSeen),
    name,
    description: 'Sites that run the same phishing kit.',
    first_seen: firstSeenAt,
    last_seen: lastSeenAt,
    ...markingFor(isPrivate),
  };
  const objects: StixObject[] = [campaign];
  for (const { scan_id, url, is_public, last_seen_at } of sites) {
    objects.push(urlObservable(maskSecrets(url), !is_public));
    const scan = (await findScan(db, scan_id)) as JudgedScan | undefined;
    for (const indicator of scan ? await indicatorsOf(db, scan) : [])
      objects.push(indicator, {
        ...stixObject('relationship', `${indicator.id} ${campaign.id} ${scan_id}`, last_seen_at),
        relationship_type: 'indicates',
        source_ref: indicator.id,
        target_ref: campaign.id,
        ...markingFor(isPrivate),
      });
  }
  const report = {
    ...currentVersion('report', key, firstSeen),
    name,
    report_types: ['campaign'],
    published: lastSeenAt,
    ...markingFor(isPrivate),
  };
  return bundleOf(report, objects);
}

/** For what is worked out when it is read. A consumer keeps the version that was modified last. */
function currentVersion(type: string, name: string, created: Date): StixObject {
  return stixObject(type, name, created, new Date(Math.max(Date.now(), created.getTime())));
}
