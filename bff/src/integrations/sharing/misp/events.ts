// The events as they should be now: one for each public campaign, and one for each day's other convictions.
import type { Database, MispAttributeRow, MispEventRow } from '@phishdown/db';
import { v5 as uuidFrom } from 'uuid';
import { THE_PUBLIC } from '../../../access/audience';
import { summarise } from '../../../campaigns/present';
import { pageOfCampaigns } from '../../../campaigns/select';
import { sitesOf, type Site } from '../../../campaigns/sites';
import { standingConvictions, type StandingConviction } from './convictions';

type Heading = Pick<MispEventRow, 'info' | 'plain_info' | 'date'> & { key: string };

export interface Contents {
  events: Omit<MispEventRow, 'changed_at'>[];
  attributes: Omit<MispAttributeRow, 'is_deleted' | 'changed_at'>[];
}

/** UUIDs derive from the installation's, so that one MISP can take the feeds of several. */
export async function currentContents(db: Database, orgUuid: string): Promise<Contents> {
  const convictions = await standingConvictions(db);
  const campaigns = await campaignHeadings(db, convictions);
  const events = new Map<string, Contents['events'][number]>();
  const attributes = new Map<string, Contents['attributes'][number]>();
  for (const { campaign_id, site, listed_at, type, value } of convictions) {
    const { key, ...heading } = campaigns.get(`${campaign_id} ${site}`) ?? dayHeading(listed_at);
    const event_uuid = uuidFrom(key, orgUuid);
    const uuid = uuidFrom(`${type} ${value}`, event_uuid);
    events.set(event_uuid, { uuid: event_uuid, ...heading });
    attributes.set(uuid, { uuid, event_uuid, type, value });
  }
  return { events: [...events.values()], attributes: [...attributes.values()] };
}

function dayHeading(listedAt: Date): Heading {
  const date = listedAt.toISOString().slice(0, 10);
  const info = `PhishDown convictions of ${date}`;
  return { key: `day ${date}`, info, plain_info: info, date };
}

/** By the campaign's ID and each site that the public sees in it. */
async function campaignHeadings(
  db: Database,
  convictions: StandingConviction[],
): Promise<Map<string, Heading>> {
  const ids = new Set(convictions.flatMap(({ campaign_id }) => campaign_id ?? []));
  const sites = new Map([...ids].map((id) => [id, [] as Site[]]));
  for (const site of await sitesOf(db, THE_PUBLIC, [...ids]))
    sites.get(site.campaign_id ?? 0)?.push(site);
  const everyCampaign = { piece: '', limit: Number.MAX_SAFE_INTEGER, offset: 0 };
  const headings = new Map<string, Heading>();
  for (const row of (await pageOfCampaigns(db, THE_PUBLIC, everyCampaign)).rows) {
    const own = sites.get(row.id);
    if (!own?.length) continue;
    const { name, firstSeenAt } = summarise(row, own, THE_PUBLIC);
    const plain_info = `PhishDown campaign ${row.id}`;
    const heading = {
      key: `campaign ${row.id}`,
      info: `${plain_info}: ${name}`,
      plain_info,
      date: firstSeenAt.slice(0, 10),
    };
    for (const { site } of own) headings.set(`${row.id} ${site}`, heading);
  }
  return headings;
}
