import type { Database, Knex } from '@phishdown/db';
import { forgetOldAnswers } from '../evidence/cache';
import { forgetOldRequests } from '../evidence/quota';
import { forgetSpentJobs } from '../platform/jobs';
import { forgetPastCredits } from '../scans/credits';
import { forgetOldCaptures } from '../scans/store';
import { forgetOldScreenshots } from '../takedown/case/store';
import { forgetContactsOf } from '../takedown/reports/store';
import { forgetIdleAddresses } from '../takedown/updates/email-contacts';
import { endSubscriptionsOn } from '../takedown/updates/subscriptions';
import type { Settings } from './settings';

export async function forgetExpired(db: Database, settings: Settings): Promise<void> {
  const { RETAIN_CAPTURE_DAYS: captureDays, RETAIN_CONTACT_DAYS: contactDays } = settings;
  await Promise.all([forgetPastCredits(db), forgetOldAnswers(db), forgetOldRequests(db)]);
  await forgetOldCaptures(db, captureDays, {
    inEvidence: scansInEvidence(db),
    named: namedScans(db),
  });
  await forgetOldScreenshots(db, casesClosedFor(db, captureDays));
  await endSubscriptionsOn(db, casesClosedFor(db, contactDays));
  await forgetContactsOf(db, casesClosedFor(db, contactDays));
  await forgetIdleAddresses(db, contactDays);
  await forgetSpentJobs(db);
}

/** Scans that an open case or a current listing rests on. */
function scansInEvidence(db: Database): Knex.QueryBuilder {
  return db.unionAll([
    db('own_entries').select('scan_id'),
    db('held_entries').where({ needs_decision: true }).select('scan_id'),
    db('cases').where({ is_watched: true }).select('scan_id'),
    db('reports')
      .leftJoin('cases', 'cases.id', 'case_id')
      .whereRaw('is_watched is not false')
      .select('reports.scan_id'),
  ]);
}

/** Scans that other rows name, and that therefore keep their own. */
function namedScans(db: Database): Knex.QueryBuilder {
  return db.unionAll(
    ['cases', 'reports', 'held_entries'].map((table) => db(table).select('scan_id')),
  );
}

function casesClosedFor(db: Database, days: number): Knex.QueryBuilder {
  const recentEvents = db('case_events').whereRaw(
    "case_id = cases.id and at > now() - ? * interval '1 day'",
    [days],
  );
  return db('cases').where({ is_watched: false }).whereNotExists(recentEvents).select('id');
}
