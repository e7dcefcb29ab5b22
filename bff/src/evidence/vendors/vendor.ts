import type { Answer } from '../types';

/** Where a conversation with a vendor stands. It waits in a job's payload, so it holds no key. */
export interface Ticket<Data> {
  /** The vendor's name for the analysis, once it has accepted the address. */
  analysisId: string | null;
  /** An older report, to fall back on if the new one does not come. */
  earlier?: Answer<Data>;
}

export type Step<Data> = { answer: Answer<Data> } | { ticket: Ticket<Data>; waitMs: number };

/** Makes one request, so that no worker is held while a vendor thinks. */
export type Vendor<Data> = (url: string, ticket: Ticket<Data> | null) => Promise<Step<Data>>;
