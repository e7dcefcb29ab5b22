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
}
