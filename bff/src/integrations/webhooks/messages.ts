// Names every field that leaves in a webhook.
import type { Verdict, WebhookEvent } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { THE_TEAM } from '../../access/audience';
import { summarise } from '../../campaigns/present';
import { sitesOf } from '../../campaigns/sites';
import { findCampaign } from '../../campaigns/store';
import { isPublicOrTeams } from '../../scans/open-scan';
import { findScan } from '../../scans/record/store';
import { shownOf } from '../../search/facts/reported';
import type { CaseStatusChange } from '../../takedown/case/events';
import { findCase } from '../../takedown/case/store';
import { echoMasker } from '../../urls/echo-mask';
import { unicodeOf } from '../../urls/host';
import { privateValuesIn } from '../../urls/secrets';

const MOST_DOMAINS = 20;

export interface Message {
  type: WebhookEvent | 'webhook.test';
  /** `link` is the page of ours that shows it. */
  data: { link: string; [field: string]: unknown };
  /** For a chat. It holds only our own words. */
  headline: string;
  /** For a chat, by label. Anyone may have written the values. */
  facts: Record<string, string | null | undefined>;
}

export interface MessageSources {
  db: Database;
  siteUrl: string;
}

const SCAN_HEADLINES = {
  'scan.completed': 'Scan completed',
  'scan.malicious': 'Threat detected',
  'scan.verdict_changed': 'Verdict changed',
  'search.matched': 'Saved search matched',
};

/** The verdict and the score are those of the moment, since the scan may change again before its message is made. */
export interface ScanNews {
  type: keyof typeof SCAN_HEADLINES;
  scanId: number;
  verdict?: Verdict;
  score?: number;
  previousVerdict?: Verdict;
  query?: string;
}

export async function scanMessage(
  { db, siteUrl }: MessageSources,
  { type, scanId, previousVerdict, query, ...then }: ScanNews,
): Promise<Message | null> {
  const scan = await findScan(db, scanId);
  if (!scan || !isPublicOrTeams(scan)) return null;
  const { verdict = scan.verdict, score = scan.malicious_score } = then;
  const { uuid, url, finalUrl, title, brand, ip } = shownOf(scan);
  // The report of a private scan repeats its link's secrets for the one who gave it.
  const mask = echoMasker(privateValuesIn(scan.url));
  const summary =
    verdict === scan.verdict && scan.results?.summary ? mask(scan.results.summary) : null;
  const change = previousVerdict ? `${previousVerdict} to ${verdict}` : verdict;
  return {
    type,
    headline: `${SCAN_HEADLINES[type]}: ${change}, score ${score}`,
    facts: { Address: url, Title: title, Imitates: brand, Search: query },
    data: {
      id: scanId,
      uuid,
      url,
      finalUrl: finalUrl && mask(finalUrl),
      host: scan.host,
      ip,
      title,
      brand,
      verdict,
      previousVerdict,
      score,
      summary,
      query,
      visibility: scan.visibility,
      link: `${siteUrl}/scan/${scanId}`,
    },
  };
}

export async function lookalikeMessage(
  { db, siteUrl }: MessageSources,
  id: number,
): Promise<Message | null> {
  const row = await db('lookalikes').where({ id }).first();
  const brand = row && (await db('own_brands').where({ id: row.brand_id }).first('name'));
  if (!row || !brand) return null;
  const { domain, kind, source, brand_id: brandId } = row;
  const unicode = unicodeOf(domain);
  const link = `${siteUrl}/brands/${brandId}`;
  return {
    type: 'lookalike.found',
    headline: 'New look-alike name',
    facts: { Name: domain, 'Reads as': unicode, Brand: brand.name },
    data: { id, domain, unicode, kind, source, brandId, brand: brand.name, link },
  };
}

export async function campaignMessage(
  { db, siteUrl }: MessageSources,
  campaignId: number,
): Promise<Message | null> {
  const row = await findCampaign(db, campaignId);
  const sites = row ? await sitesOf(db, THE_TEAM, [row.id]) : [];
  if (!row || sites.length === 0) return null;
  const { id, name, brand, siteCount } = summarise(row, sites, THE_TEAM);
  const domains = sites.slice(0, MOST_DOMAINS).map(({ site }) => site);
  return {
    type: 'campaign.created',
    headline: 'New campaign',
    facts: { Name: name, Sites: domains.join(', ') },
    data: { id, name, brand, siteCount, domains, link: `${siteUrl}/campaigns/${id}` },
  };
}

/** It names only the host, because the reported link may be a private one. */
export async function caseMessage(
  { db, siteUrl }: MessageSources,
  { caseId: id, before, status }: CaseStatusChange,
): Promise<Message | null> {
  const found = await findCase(db, id);
  if (!found) return null;
  const reportIds = await db('reports')
    .where({ case_id: found.id })
    .orderBy('id')
    .pluck('report_id');
  const link = `${siteUrl}/review?section=cases&case=${id}`;
  return {
    type: 'case.status_changed',
    headline: `Case ${id} went from ${before} to ${status}`,
    facts: { Site: found.host },
    data: { id, host: found.host, status, previousStatus: before, reportIds, link },
  };
}

export function testMessage(siteUrl: string, webhookId: number): Message {
  return {
    type: 'webhook.test',
    headline: 'This is a test of your PhishDown webhook.',
    facts: {},
    data: { id: webhookId, link: `${siteUrl}/webhooks` },
  };
}
