import type { Database } from '@phishdown/db';
import { forgetOldAnswers } from '../evidence/cache';
import { forgetOldRequests } from '../evidence/quota';
import { forgetPastCredits } from '../scans/credits';
import { forgetOldCaptures } from '../scans/store';
import { forgetOldScreenshots } from '../takedown/case/store';
import { forgetContactsOf } from '../takedown/reports/store';
import { forgetIdleAddresses } from '../takedown/updates/email-contacts';
import { endSubscriptionsOn } from '../takedown/updates/subscriptions';
import type { Settings } from './settings';

/** Scans that an open case or a current listing rests on. */
const IN_EVIDENCE = `
  select scan_id from own_entries
  union all select scan_id from held_entries where needs_decision
  union all select scan_id from cases where is_watched
  union all select r.scan_id from reports r left join cases c on c.id = r.case_id where c.is_watched is not false`;

/** Scans that other rows name, and that therefore keep their own. */
const NAMED = `select scan_id from cases union all select scan_id from reports union all select scan_id from held_entries`;

export async function forgetExpired(db: Database, settings: Settings): Promise<void> {
  const closedFor = (days: number): string =>
    `select id from cases where not is_watched and not exists (
       select from case_events where case_id = cases.id and at > now() - interval '${days} days')`;
  const { RETAIN_CAPTURE_DAYS: captureDays, RETAIN_CONTACT_DAYS: contactDays } = settings;

  await Promise.all([forgetPastCredits(db), forgetOldAnswers(db), forgetOldRequests(db)]);
  await forgetOldCaptures(db, captureDays, { inEvidence: IN_EVIDENCE, named: NAMED });
  await forgetOldScreenshots(db, closedFor(captureDays));
  await endSubscriptionsOn(db, closedFor(contactDays));
  await forgetContactsOf(db, closedFor(contactDays));
  await forgetIdleAddresses(db, contactDays);
  // Jobs that have used up their tries stay in the queue, payload and all.
  await db.raw(
    `select graphile_worker.complete_jobs(array_agg(id)) from graphile_worker.jobs
     where attempts >= max_attempts and locked_at is null and updated_at < now() - interval '7 days'`,
  );
}
