import type { Database } from '@phishdown/db';
import type { Api } from 'grammy';
import type { Quota } from '../../access/credits';
import type { Guard } from '../../platform/egress/guard';
import type { Mailer } from '../../platform/egress/mail';
import type { Lookups } from './dns/lookups';

/** What the watch's jobs need. A service that is off is null. */
export interface WatchServices {
  db: Database;
  lookups: Lookups | null;
  newGuard(this: void): Guard;
  /** The scans that all brands together may have in a day. */
  budget: Quota;
  /** The HTTPS port on which look-alikes are visited. */
  port: number;
  mailer: Mailer | null;
  telegram: Api | null;
  siteUrl: string;
}

export function homePageOf(domain: string, port: number): string {
  return new URL(`https://${domain}:${port}/`).href;
}
