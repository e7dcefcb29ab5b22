import type { CaseRow, Database } from '@phishdown/db';
import type { Api } from 'grammy';
import type { SourceServices } from '../evidence/services';
import type { Mailer } from '../platform/egress/mail';
import type { Logger } from '../platform/log';
import type { ScanRecords } from '../scans/services';

/** Which kinds of update this installation can send. */
export interface Channels {
  email: boolean;
  telegram: boolean;
}

/** Who our messages come from. */
export interface Sender {
  name: string;
  email: string;
  /** Where links in them lead. */
  siteUrl: string;
}

export interface Schedule {
  /** The waits between checks of a site. The last one repeats. */
  checkSeconds: number[];
  reminderSeconds: number;
}

/** What the takedown jobs need. A service that is off is null. */
export interface TakedownServices extends SourceServices, ScanRecords {
  log: Logger;

  sender: Sender;
  schedule: Schedule;
  mailer: Mailer | null;
  telegram: Api | null;
  abusixZone: string | null;
  /** Sites that are always up. If none answers, it is our network that is down. */
  canaryUrls: string[];
  /** Called in the transaction that gives a scan's page its case, while that is locked. */
  onTakenIn(
    this: void,
    trx: Database,
    open: Omit<CaseRow, 'screenshot_v1'>,
    scanId: number,
  ): Promise<void>;
}
