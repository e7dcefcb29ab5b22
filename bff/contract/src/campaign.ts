import * as z from 'zod/mini';
import { listQuery, optionalText, replyEnum, requiredText, timestamp } from './common';
import { VISIBILITIES } from './scan-request';
import { VERDICTS } from './score';
import { REPORT_STATUSES } from './takedown';

export const CAMPAIGN_LIMITS = {
  nameLength: 80,
  filterLength: 300,
  pageSize: 100,
  sitesShown: 500,
  merged: 20,
};

/** `q` is a piece of a campaign's name, brand or site. */
export const campaignsQuerySchema = listQuery({
  textLength: CAMPAIGN_LIMITS.filterLength,
  usual: 25,
  most: CAMPAIGN_LIMITS.pageSize,
});

/** Every figure counts only the sites that the reader may see. */
export const campaignSummarySchema = z.object({
  id: z.int(),
  /** An analyst's name for it, or else one made from its brand or kit. */
  name: z.string(),
  /** The first of `brands`. */
  brand: z.nullable(z.string()),
  /** One kit may be dressed as several brands. The most imitated comes first. */
  brands: z.array(z.string()),
  siteCount: z.int(),
  sitesUp: z.int(),
  firstSeenAt: timestamp,
  lastSeenAt: timestamp,
  screenshotUrl: z.nullable(z.string()),
});
export type CampaignSummary = z.infer<typeof campaignSummarySchema>;

/** The most recently seen first. */
export const campaignsSchema = z.object({
  total: z.int(),
  items: z.array(campaignSummarySchema),
  nextCursor: z.nullable(z.string()),
});
export type Campaigns = z.infer<typeof campaignsSchema>;

export const SITE_STATES = ['up', 'down'] as const;

export const campaignSiteSchema = z.object({
  /** The host that served the kit. */
  domain: z.string(),
  url: z.string(),
  /** Its latest scan that showed the kit. */
  scanId: z.int(),
  visibility: replyEnum(VISIBILITIES),
  verdict: replyEnum(VERDICTS),
  brand: z.nullable(z.string()),
  screenshotUrl: z.nullable(z.string()),
  /** Why it belongs, as sentences. */
  reasons: z.array(z.string()),
  /** As of its latest scan or liveness check, at `checkedAt`. */
  state: replyEnum(SITE_STATES),
  checkedAt: timestamp,
  firstSeenAt: timestamp,
  network: z.nullable(z.string()),
  registrar: z.nullable(z.string()),
  caseStatus: z.nullable(replyEnum(REPORT_STATUSES)),
  /** Null unless the reader is an analyst. */
  caseId: z.nullable(z.int()),
});
export type CampaignSite = z.infer<typeof campaignSiteSchema>;

/** Something that `sites` of them share. `query` searches for it. */
const sharedSchema = z.object({ label: z.string(), query: z.string(), sites: z.int() });
export type CampaignShare = z.infer<typeof sharedSchema>;

export const CAMPAIGN_EVENTS = ['seen', 'notified', 'down'] as const;

/** The ID of a campaign that was merged gives the one that it went into. */
export const campaignSchema = z.extend(campaignSummarySchema, {
  /** Those that are up first, then the newest. */
  sites: z.array(campaignSiteSchema),
  /** Where the data goes: form targets, chat bots, wallets and phone numbers. */
  destinations: z.array(sharedSchema),
  networks: z.array(sharedSchema),
  registrars: z.array(sharedSchema),
  /** Oldest first. */
  timeline: z.array(
    z.object({ at: timestamp, kind: replyEnum(CAMPAIGN_EVENTS), domain: z.string() }),
  ),
});
export type Campaign = z.infer<typeof campaignSchema>;

const name = requiredText(CAMPAIGN_LIMITS.nameLength);

export const campaignNameSchema = z.object({ name });

/** These go into the campaign of the path. */
export const campaignMergeSchema = z.object({
  campaignIds: z
    .array(z.int('must be whole numbers'), 'is required, as a list')
    .check(
      z.minLength(1, 'must name a campaign'),
      z.maxLength(CAMPAIGN_LIMITS.merged, `must name ${CAMPAIGN_LIMITS.merged} or fewer`),
    ),
});

const domains = z
  .array(z.string('must be text'), 'is required, as a list')
  .check(
    z.minLength(1, 'must name a site'),
    z.maxLength(CAMPAIGN_LIMITS.sitesShown, `must name ${CAMPAIGN_LIMITS.sitesShown} or fewer`),
  );

/** These sites leave for a new campaign. */
export const campaignSplitSchema = z.object({ domains, name: optionalText(name) });

/** With `domains`, a site that has joined since the analyst looked is left out. */
export const campaignTakedownRequestSchema = z.object({ domains: z.optional(domains) });

export const campaignTakedownSchema = z.object({
  opened: z.array(z.object({ domain: z.string(), caseId: z.int() })),
  /** With a sentence that says why. */
  skipped: z.array(z.object({ domain: z.string(), reason: z.string() })),
});
export type CampaignTakedown = z.infer<typeof campaignTakedownSchema>;
