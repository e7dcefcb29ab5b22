import type { LastImport } from '@phishdown/contract';
import type { ScanTarget } from './scans';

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
  added_at: Date;
  /** False for a list that only the command line has imported, which no worker refreshes or drops. */
  is_scheduled: boolean;
  /** The largest size that was accepted on each recent day, by its date. */
  recent_sizes: Record<string, number>;
  last_import: LastImport | null;
}

export interface OwnEntryRow {
  target: string;
  scan_id: number;
  /** How to see the page again. */
  visit: ScanTarget;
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
  is_only_row: true;
  version: number;
  generation: number;
  total: number;
  top_tlds: { tld: string; count: number }[];
  updated_at: Date | null;
}

export interface ListEntryRow {
  target: string;
  source_id: number;
  listed_at: Date;
}

export interface HeldEntryRow {
  id: number;
  source_id: number;
  target: string;
  reason: string;
  scan_id: number | null;
  needs_decision: boolean;
  held_at: Date;
}

/** A run of changes to the feed. Each target has a position of its own, and they end at `last_position`. */
export interface FeedChangeRow {
  last_position: number;
  /** Random. It tells this run from one at the same position in another database, or before a restore. */
  mark: string;
  action: 'added' | 'removed';
  targets: string[];
  changed_at: Date;
}
