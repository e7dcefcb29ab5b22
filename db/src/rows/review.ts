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
}
