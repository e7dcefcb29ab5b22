import type { Cause } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import type { Task } from 'graphile-worker';
import type { BrowserPool } from '../capture/browser/pool';
import { captureView } from '../capture/capture-view';
import { LIMITS } from '../capture/limits';
import { profileFor } from '../capture/profiles';
import { gatherEvidence } from '../evidence/gather';
import { until } from '../platform/deadline';
import { HostBlocked, type Guard } from '../platform/egress/guard';
import { findFocus, judgeScan } from '../verdict/judge';
import { refundCredit } from './credits';
import { composeReport } from './report';
import { completeScan, failScan, findScan, setStage, type StoredScan } from './store';
import { SCAN_TRIES, type ScanJob } from './submit';

const OUR_ERROR: Cause = {
  code: 'internal_error',
  message:
    'The scan failed on our side, through no fault of the site. It cost no credit; try again.',
};

export interface ScanServices {
  db: Database;
  browsers: BrowserPool;
  newGuard(): Guard;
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
      if ((await failScan(trx, scanId, cause)) && account) await refundCredit(trx, account);
    });
  };
}

/** Completes the scan, or returns why it must fail. On shutdown it throws, to be run again. */
async function runScan(
  scan: StoredScan,
  services: ScanServices,
  shutdown: AbortSignal,
): Promise<Cause | null> {
  const { db, browsers } = services;
  const deadline = Date.now() + LIMITS.captureMs;
  const guard = services.newGuard();
  const refusal = await guard.admit(scan.host).catch((error: unknown) => error);
  if (refusal instanceof HostBlocked && refusal.code === 'refused') {
    return { code: refusal.code, message: refusal.message };
  }

  await setStage(db, scan.id, 'capturing');
  const plan = { url: scan.url, profile: profileFor(scan.user_agent), referrer: scan.referrer };
  const views = [
    await until(
      shutdown,
      browsers.use((slot) => captureView(plan, { guard, slot, deadline })),
    ),
  ];

  await setStage(db, scan.id, 'gathering');
  const focus = findFocus(views);
  const evidence = await gatherEvidence(focus.url, guard);

  await setStage(db, scan.id, 'judging');
  const judgement = judgeScan(views, focus, evidence);
  await completeScan(
    db,
    scan.id,
    composeReport({ scanId: scan.id, views, focus, evidence, judgement }),
    views,
  );
  return null;
}
