import type { Database, FollowUp, Visit } from '@phishdown/db';
import type { Conviction } from '../verdict/conviction';
import { findScan } from './store';
import { submitOwnScan } from './submit';

/** What later stages may ask of scanning. They import only this type, and are handed one. */
export interface ScanDesk {
  /** Queues a private scan, and `followUp` with its `scanId` once it has ended. Returns that id. */
  order(trx: Database, visit: Visit, followUp: FollowUp): Promise<number>;
  convictionOf(scanId: number): Promise<Conviction | null>;
}

export function scanDesk(db: Database): ScanDesk {
  return {
    order: submitOwnScan,
    convictionOf: async (scanId) => (await findScan(db, scanId))?.results?.conviction ?? null,
  };
}
