import type { LookalikeKind, LookalikeMark, LookalikeSource } from '@phishdown/contract';

/** What DNS holds for a name. Each list is sorted. */
export interface NameRecords {
  addresses: string[];
  mailServers: string[];
  nameServers: string[];
}

export interface LookalikeRow {
  id: number;
  brand_id: number;
  domain: string;
  kind: LookalikeKind;
  source: LookalikeSource;
  /** The highest is scanned first. */
  rank: number;
  mark: LookalikeMark | null;
  /** Null until DNS has answered. */
  records: NameRecords | null;
  page_print: string | null;
  needs_scan: boolean;
  /** Its latest scan saw a page of its own, and no placeholder. */
  has_page: boolean;
  /** The host on another domain at which its latest scan ended. */
  forwards_to: string | null;
  /** The version of the catalogue in which its brand had last changed when a scan was last ordered. */
  catalogue_version: number | null;
  /** The latest scan that has ended. */
  scan_id: number | null;
  pending_scan_id: number | null;
  case_id: number | null;
  found_at: Date;
  /** When it was found, or last came to life. */
  news_at: Date;
  check_at: Date;
  alerted_at: Date | null;
}

/** How far a sweep has come. */
export interface SweepCursor {
  /** Tells this sweep from one that it replaced. */
  id: string;
  domainAt: number;
  nameAt: number;
  unanswered: number;
  /** From 0 to 1. */
  progress: number;
}

export interface BrandWatchRow {
  brand_id: number;
  alert_emails: string[];
  alert_chats: string[];
  alert_problem: string | null;
  /** Null unless a sweep is under way. */
  sweep: SweepCursor | null;
  swept_at: Date | null;
  sweep_problem: string | null;
}
