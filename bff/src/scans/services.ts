import type { Database } from '@phishdown/db';
import { ArtifactStore } from '../artifacts/store';
import { BrowserPool } from '../capture/browser/pool';
import type { SourceServices } from '../evidence/services';
import type { Answer, ListHit, SharedParts } from '../evidence/types';
import type { Disks } from '../platform/disks';
import { ProcessPool } from '../platform/pool/pool';
import type { Workload } from '../platform/workload';
import type { KitRule } from '../verdict/kits/types';
import type { KitPage } from '../verdict/parts/types';
import type { ScanAnalysis } from './analysis/tasks';
import type { ScanSubscription } from './events';
import type { StoredScan } from './record/documents';
import type { JudgedScan, Ruling } from './ruling';
import type { TaughtCatalogue } from './taught-brands';

/** What it takes to read a scan's record. */
export interface ScanRecords {
  db: Database;
  artifacts: ArtifactStore;
  analysis: ProcessPool<ScanAnalysis>;
}

/** What it takes to run a scan. `app/` passes in what comes from the features above. */
export interface ScanServices extends ScanRecords, SourceServices {
  browsers: BrowserPool;
  workload: Workload;
  disks: Disks;
  /** From the start of a scan until its browser is killed. */
  captureMs: number;
  /** Sites that are always up. They tell a broken exit from a site that is down. */
  canaryUrls: string[];
  subscriptions: ScanSubscription[];
  lookUpLists(urls: string[]): Promise<Answer<ListHit[]>>;
  /** What a person has decided about the page of a scan that is completing. */
  ruleOn(this: void, trx: Database, scan: JudgedScan): Promise<Ruling | null>;
  /** The parts of the page at `url` that a convicted kit has too. */
  recallKit(
    this: void,
    db: Database,
    scan: StoredScan,
    url: string,
    page: KitPage,
  ): Promise<SharedParts | null>;
  /** The kit rules as they are now. */
  kitRules(): Promise<KitRule[]>;
  /** The team's own brands as they are now, or null if none is taught. */
  taughtBrands(): Promise<TaughtCatalogue | null>;
}
