import type { RejectedLine } from '@phishdown/contract';

/** A scan that has not ended. */
export interface ScanQueueRow {
  scan_id: number;
  /** Names the scans that count against one limit. */
  backlog: string;
  /** Names the scans that share one turn in each round. */
  lane: string;
  /** A tier is served only while those with a lower number are empty. */
  tier: number;
  turn: number;
  is_started: boolean;
}

export interface BatchRow {
  id: number;
  name: string | null;
  access_key_hash: Buffer;
  /** The name of the API key that made it. Null for a visitor's. */
  made_by: string | null;
  /** Null for a visitor's, and for the operator token's. */
  key_id: number | null;
  /** Who gets the credits back if it is cancelled. It is forgotten when that day is over. */
  account: { client: string; resetsAt: string } | null;
  duplicates: number;
  rejected: RejectedLine[];
  is_cancelled: boolean;
  created_at: Date;
}

export interface BatchItemRow {
  scan_id: number;
  batch_id: number;
  /** Among the batch's distinct links, from 0. */
  position: number;
  line: number;
  report_id: string | null;
}
