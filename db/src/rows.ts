import type {
  Cause,
  DomainInfo,
  Finding,
  ReferrerChoice,
  ScanStage,
  ScanStatus,
  ThreatLevel,
  UserAgentChoice,
  Verdict,
  VirusTotalData,
  Visibility,
} from '@phishdown/contract';

/** An address, and the kind of visitor to open it as. */
export interface Visit {
  url: string;
  userAgent: UserAgentChoice;
  referrer: ReferrerChoice;
}

/** The job that a scan of our own is for. Its other fields are that job's payload. */
export interface FollowUp {
  task: string;
  queue?: string;
  [field: string]: unknown;
}

/** The module that writes `scans` defines the documents in `results` and `evidence`. */
export interface ScanRow<Results = unknown, Evidence = unknown> {
  id: number;
  url: string;
  host: string;
  /** The visitor named no scheme, so the `https` of `url` is our guess. */
  is_scheme_assumed: boolean;
  status: ScanStatus;
  stage: ScanStage;
  user_agent: UserAgentChoice;
  referrer: ReferrerChoice;
  visibility: Visibility;
  access_key_hash: Buffer | null;
  private_reason: string | null;
  verdict: Verdict | null;
  malicious_score: number | null;
  threat_level: ThreatLevel | null;
  threat_indicators: Finding[] | null;
  cause: Cause | null;
  screenshot_url: string | null;
  urlscan_id: string | null;
  urlscan_url: string | null;
  results: Results | null;
  evidence: Evidence | null;
  ruleset_version: string | null;
  domain_info: DomainInfo | null;
  virus_total_data: VirusTotalData | null;
  follow_up: FollowUp | null;
  /** Its pages and screenshots have been deleted. */
  is_purged: boolean;
  created_at: Date;
  completed_at: Date | null;
}

export interface ScanPageRow {
  scan_id: number;
  view: number;
  hop: number;
  html: string;
  frames: { url: string; html: string }[];
  screenshot: Buffer | null;
}

export interface ScanCreditRow {
  resets_at: Date;
  client: string;
  used: number;
  /** Scans whose target the guard refused, and whose credit was returned. */
  refused: number;
}

/** What tells whether a list must be read again. */
export interface ListVersion {
  sha256: string;
  etag: string | null;
  lastModified: string | null;
  protection: string;
}

export interface ListSourceRow {
  id: number;
  key: string;
  name: string;
  homepage: string | null;
  licence: string | null;
  is_published: boolean;
  version: ListVersion | null;
  exceptions: string[];
  entries: number;
  skipped: number;
  held_back: number;
  current_at: Date | null;
  error: string | null;
}

export interface OwnEntryRow {
  target: string;
  scan_id: number;
  /** How to see the page again. */
  visit: Visit;
  reason: string;
  confidence: number;
  recheck_at: Date;
  expires_at: Date;
}

export interface PhishingDomainRow {
  id: number;
  domain: string;
  date_detected: Date;
  last_checked: Date;
  category: string;
  status: string;
  source: string;
  confidence: number;
  report_count: number;
  scan_id: number | null;
}

export interface FeedStateRow {
  version: number;
  generation: number;
  total: number;
  top_tlds: { tld: string; count: number }[];
  updated_at: Date | null;
}

export interface DetectionRow {
  scan_id: number;
  host: string;
  url: string;
  brand: string | null;
  score: number;
  detected_at: Date;
}
