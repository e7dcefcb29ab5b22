import type { ReportStatus, ReviewState, ReviewVerdict } from '@phishdown/contract';

/** A page that scored high and was not convicted. It waits for the operator, or was decided lately. */
export interface SuspectRow {
  id: number;
  /** The page, named as a case would name it. */
  target: string;
  site: string;
  /** The scan that the operator is shown. Null once decided, so that retention may take it. */
  scan_id: number | null;
  score: number;
  /** Every finding that the operator has been shown for this page. */
  finding_ids: string[];
  queued_at: Date;
  decided_at: Date | null;
  /** An analyst's verdict covers it, which keeps it out of the queue for as long as that stands. */
  is_reviewed: boolean;
  /** Set when a lapsed verdict put it here. Only a person takes such a page out. */
  returned_because: string | null;
}

/** An analyst's verdict. */
export interface ReviewRow {
  id: number;
  scan_id: number;
  verdict: ReviewVerdict;
  /** A site's name, or that and a path. */
  target: string;
  site: string;
  /** The hop that was judged, unmasked. */
  url: string;
  /** Who may learn of its scan. */
  audience: 'public' | 'team' | 'visitor';
  /** The list entries that it adds if malicious, or hides if clean. */
  entries: string[];
  /** What the page asked for at the time. */
  asks: string[];
  /** Why the scan did not see the page, if it did not. */
  cause_code: string | null;
  note: string | null;
  analyst: string;
  created_at: Date;
  lapses_at: Date | null;
  state: ReviewState;
  ended_at: Date | null;
}

/** The verdict that stands on a page or a site, once for each entry that it adds or hides. */
export interface ListRulingRow {
  site: string;
  place: string;
  entry: string | null;
  is_clean: boolean;
  scan_id: number;
  decided_at: Date;
}

/** A case that a verdict closed or approved. */
export interface CaseRulingRow {
  case_id: number;
  verdict: ReviewVerdict;
  status_before: ReportStatus;
}
