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
  Wrapper,
} from '@phishdown/contract';

/** An address, and the kind of visitor to open it as. */
export interface ScanTarget {
  url: string;
  userAgent: UserAgentChoice;
  referrer: ReferrerChoice;
  /** The label of the exit to leave by. Without one, the server's own connection is used. */
  location?: string | null;
}

/** The documents in `results`, `evidence` and `purpose` come in several format versions, so the BFF's store reads them. */
export interface ScanRow {
  id: number;
  /** Null in format version 1, as is `requested_by`. */
  uuid: string | null;
  requested_by: RequesterKind | null;
  /** The named API key that asked for it. */
  key_id: number | null;
  /** A person's decision that replaces the machine's verdict. */
  review: object | null;
  url: string;
  host: string;
  /** The visitor named no scheme, so the `https` of `url` is our guess. */
  is_scheme_assumed: boolean;
  /** Null if the link was not wrapped. */
  wrappers: Wrapper[] | null;
  status: ScanStatus;
  stage: ScanStage;
  user_agent: UserAgentChoice;
  referrer: ReferrerChoice;
  /** The label of its exit. Null is the server's own connection. */
  location: string | null;
  visibility: Visibility;
  access_key_hash: Buffer | null;
  private_reason: string | null;
  /** Gates may be passed though the link holds a token. */
  may_use_link: boolean;
  verdict: Verdict | null;
  malicious_score: number | null;
  threat_level: ThreatLevel | null;
  threat_indicators: Finding[] | null;
  cause: Cause | null;
  screenshot_url: string | null;
  urlscan_id: string | null;
  urlscan_url: string | null;
  results: object | null;
  evidence: object | null;
  ruleset_version: string | null;
  domain_info: DomainInfo | null;
  virus_total_data: VirusTotalData | null;
  purpose: object | null;
  /** Its pages and screenshots have been deleted. */
  is_purged: boolean;
  created_at: Date;
  /** When its capture began. */
  started_at: Date | null;
  completed_at: Date | null;
}

export type RequesterKind = 'visitor' | 'member' | 'operator' | 'system';

export interface ScanPageRow {
  scan_id: number;
  view: number;
  /** Orders the pages of one view. */
  step: number;
  /** The hop that served the page. */
  hop: number;
  dom_sha256: string;
  screenshot_sha256: string | null;
  frames: { url: string; domSha256: string }[];
  /** Its external scripts. */
  script_sha256s: string[];
  /** What was read in its pictures. */
  pictures: { lines: { text: string; isAboveForm: boolean }[]; qrCodes: string[] } | null;
}

/** A page of format version 1, until its bytes have been moved to the artifact store. */
export interface ScanPageV1Row {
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

export interface DetectionRow {
  scan_id: number;
  host: string;
  url: string;
  brand: string | null;
  score: number;
  detected_at: Date;
  /** An analyst has since called its page clean. */
  is_overruled: boolean;
}

export interface ArtifactRow {
  sha256: string;
  /** Null while the artifact is in the bucket, or has not been written yet. */
  gzipped: Buffer | null;
  is_in_bucket: boolean;
  /** A holder has let go of it, so it may have no holder left. */
  was_released: boolean;
}

export interface ArtifactUseRow {
  holder: string;
  sha256: string;
}

export interface SourceAnswerRow {
  source: string;
  subject_hash: Buffer;
  answer: object;
  expires_at: Date;
}
