import type { Cause } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import type { Task } from 'graphile-worker';
import type { BrowserPool } from '../capture/browser/pool';
import { captureOverEitherScheme, captureViews } from '../capture/capture-views';
import { LIMITS } from '../capture/limits';
import { profileFor } from '../capture/profiles';
import type { View } from '../capture/types';
import { Inquiry } from '../evidence/inquiry';
import type { SourceServices } from '../evidence/services';
import { checkHops } from '../listing/check-hops';
import { until } from '../platform/deadline';
import { HostBlocked } from '../platform/egress/guard';
import { enqueue } from '../platform/jobs';
import { weighViews } from '../verdict/judge';
import { refundCredit, refundRefusal } from './credits';
import { withoutRevealingScreenshots } from './echoes';
import { publishVerdict } from './publish';
import { composeReport } from './report';
import { completeScan, failScan, findScan, setStage, type StoredScan } from './store';
import { SCAN_TRIES, type ScanJob } from './submit';
import { queueVendorJob, submissionOf, vendorJobsFor } from './vendor-job';

export const OUR_ERROR: Cause = {
  code: 'internal_error',
  message:
    'The scan failed on our side, through no fault of the site. It cost no credit; try again.',
};

export interface ScanServices extends SourceServices {
  browsers: BrowserPool;
}

export function scanTask(services: ScanServices): Task {
  return async (payload, { job, abortSignal }) => {
    const { db } = services;
    const { scanId, account } = payload as ScanJob;
    const scan = await findScan(db, scanId);
    if (scan?.status !== 'pending') return;

    const cause =
      job.attempts > SCAN_TRIES ? OUR_ERROR : await runScan(scan, services, abortSignal);
    if (!cause) return;
    await db.transaction(async (trx) => {
      if (!(await failScan(trx, scanId, cause))) return;
      if (account) await (cause === OUR_ERROR ? refundCredit : refundRefusal)(trx, account);
      await queueFollowUp(trx, scan);
    });
  };
}

/**
 * Completes the scan, or returns why it must fail. On shutdown it throws, to be run again.
 * `vendorDelayMs` holds the vendors' jobs back, for a caller that means to do their work itself.
 */
export async function runScan(
  scan: StoredScan,
  services: ScanServices,
  shutdown: AbortSignal,
  vendorDelayMs = 0,
): Promise<Cause | null> {
  const { db, browsers } = services;
  const deadline = Date.now() + LIMITS.captureMs;
  const guard = services.newGuard();
  const refusal = await guard.admit(scan.host).catch((error: unknown) => error);
  if (refusal instanceof HostBlocked && refusal.code === 'refused') {
    return { code: refusal.code, message: refusal.message };
  }

  const inquiry = new Inquiry(services, guard, submissionOf(scan));
  inquiry.anticipate(scan.url);
  await setStage(db, scan.id, 'capturing');
  const plan = { url: scan.url, profile: profileFor(scan.user_agent), referrer: scan.referrer };
  const capture = scan.is_scheme_assumed ? captureOverEitherScheme : captureViews;
  const captured = await until(
    shutdown,
    browsers.use((slot) =>
      capture(plan, { guard, slot, deadline }, (url) => inquiry.anticipate(url)),
    ),
  );
  const views = withoutRevealingScreenshots(captured);

  await setStage(db, scan.id, 'gathering');
  const weighing = weighViews(views);
  const [gathered, lists] = await Promise.all([
    inquiry.gather(views[weighing.focus.view] as View, weighing.focus),
    checkHops(db, views),
  ]);
  const evidence = { ...gathered, lists };

  await setStage(db, scan.id, 'judging');
  const report = composeReport({ scanId: scan.id, views, weighing, evidence });
  await db.transaction(async (trx) => {
    if (!(await completeScan(trx, scan.id, report, views))) return;
    await publishVerdict(trx, scan, report);
    await queueFollowUp(trx, scan);
    for (const job of vendorJobsFor({ id: scan.id, results: report.results }, vendorDelayMs))
      await queueVendorJob(trx, job, vendorDelayMs);
  });
  return null;
}

async function queueFollowUp(trx: Database, { id, follow_up }: StoredScan): Promise<void> {
  if (!follow_up) return;
  const { task, queue, ...payload } = follow_up;
  await enqueue(trx, task, { ...payload, scanId: id }, { maxAttempts: 10, queue });
}
