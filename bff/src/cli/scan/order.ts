import type { ScanAccepted, ScanOptions } from '@phishdown/contract';

/** What `phishdown scan` is to do, wherever the scans run. */
export interface ScanRun {
  /** Each holds one link that can be read. */
  links: string[];
  choices: Omit<ScanOptions, 'url'>;
  /** Hears of each scan as it ends, in any order. */
  onEnd(this: void, scan: ScanAccepted): void;
  /** Hears where a server shows the batch. */
  onBatch(this: void, pageUrl: string): void;
}

export type RunEnd = 'finished' | 'interrupted';
