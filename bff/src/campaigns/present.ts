import {
  CAMPAIGN_LIMITS,
  queryFor,
  UNKNOWN,
  type Campaign,
  type CampaignShare,
  type CampaignSite,
  type CampaignSummary,
} from '@phishdown/contract';
import type { CampaignRow, Database } from '@phishdown/db';
import type { Audience } from '../access/audience';
import { maskSecrets } from '../urls/secrets';
import { reasonsFor } from './reasons';
import { sitesOf, type Site } from './sites';

const MOST_SHARES = 20;

type Share = Omit<CampaignShare, 'sites'>;

/** `sites` are the reader's, and there is at least one. */
export function summarise(row: CampaignRow, sites: Site[], audience: Audience): CampaignSummary {
  const first = sites.reduce((a, b) => (b.first_seen_at < a.first_seen_at ? b : a));
  const last = sites.reduce((a, b) => (b.last_seen_at > a.last_seen_at ? b : a));
  const brands = sharesOf(sites, (site) => site.brands.map((label) => ({ label, query: label })));
  const pictured = sites.filter(({ screenshot_url }) => screenshot_url);
  const given = row.is_name_public || audience.seesAll ? row.name : null;
  return {
    id: row.id,
    name: given ?? `${first.brand ? `${first.brand} kit` : 'Kit'} first seen on ${first.site}`,
    brand: brands[0]?.label ?? null,
    brands: brands.map(({ label }) => label),
    siteCount: sites.length,
    sitesUp: sites.filter(({ downSince }) => !downSince).length,
    firstSeenAt: first.first_seen_at.toISOString(),
    lastSeenAt: last.last_seen_at.toISOString(),
    screenshotUrl:
      (pictured.find((site) => site.brand === first.brand) ?? pictured[0])?.screenshot_url ?? null,
  };
}

export async function presentCampaign(
  db: Database,
  row: CampaignRow,
  audience: Audience,
): Promise<Campaign | null> {
  const sites = await sitesOf(db, audience, [row.id]);
  if (sites.length === 0) return null;
  const shown = sites.slice(0, CAMPAIGN_LIMITS.sitesShown);
  const reasonsOf = await reasonsFor(db, audience, row.id, shown);
  return {
    ...summarise(row, sites, audience),
    sites: shown.map((site) => presentSite(site, reasonsOf(site), audience)),
    destinations: sharesOf(sites, destinationsOf),
    networks: sharesOf(sites, ({ hosting, asn }) =>
      known(hosting).map((label) => ({
        label,
        query: asn ? queryFor('asn', `AS${asn}`) : queryFor('network', label),
      })),
    ),
    registrars: sharesOf(sites, ({ registrar }) =>
      known(registrar).map((label) => ({ label, query: queryFor('registrar', label) })),
    ),
    timeline: shown.flatMap(eventsOf).sort((a, b) => a.at.localeCompare(b.at)),
  };
}

function presentSite(site: Site, reasons: string[], { seesAll }: Audience): CampaignSite {
  return {
    domain: site.site,
    url: maskSecrets(site.url),
    scanId: site.scan_id,
    visibility: site.is_public ? 'public' : 'private',
    verdict: site.verdict,
    brand: site.brand,
    screenshotUrl: site.screenshot_url,
    reasons,
    state: site.downSince ? 'down' : 'up',
    checkedAt: site.checkedAt.toISOString(),
    firstSeenAt: site.first_seen_at.toISOString(),
    network: known(site.hosting)[0] ?? null,
    registrar: known(site.registrar)[0] ?? null,
    caseStatus: site.case?.status ?? null,
    caseId: (seesAll && site.case?.id) || null,
  };
}

function known(name: string | null): string[] {
  return name && name !== UNKNOWN ? [name] : [];
}

function destinationsOf({ reading }: Site): Share[] {
  return (reading?.parts ?? []).flatMap(({ kind, label }) =>
    label && (kind === 'drop' || kind === 'bot' || kind === 'wallet' || kind === 'phone')
      ? { label, query: queryFor(kind === 'drop' ? 'form' : kind, label) }
      : [],
  );
}

/** Those that most sites have come first. */
function sharesOf(sites: Site[], valuesOf: (site: Site) => Share[]): CampaignShare[] {
  const shares = new Map<string, CampaignShare>();
  for (const site of sites)
    for (const [query, share] of new Map(valuesOf(site).map((each) => [each.query, each])))
      shares.set(query, { ...share, sites: (shares.get(query)?.sites ?? 0) + 1 });
  return [...shares.values()]
    .sort((a, b) => b.sites - a.sites || a.label.localeCompare(b.label))
    .slice(0, MOST_SHARES);
}

function eventsOf(site: Site): Campaign['timeline'] {
  const times = [
    ['seen', site.first_seen_at],
    ['notified', site.case?.notified_at],
    ['down', site.downSince],
  ] as const;
  return times.flatMap(([kind, at]) =>
    at ? { at: at.toISOString(), kind, domain: site.site } : [],
  );
}
