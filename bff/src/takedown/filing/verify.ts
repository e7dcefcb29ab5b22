// A link is verified by a fresh scan, then by trials of shorter links, and then by a scan of the site's root.
import { SCORE_FROM } from '@phishdown/contract';
import type { Database, ReportRow, ScopeBasis } from '@phishdown/db';
import type { Task } from 'graphile-worker';
import { whyProtectedNow } from '../../listing/import/popularity';
import { proofAgainstHost, submitRootScan } from '../../listing/own/site-root';
import { endOfScanFor, subscribeTask, type EndedScan } from '../../scans/events';
import { judgedUrlOf, observationOf, type Observation } from '../../scans/observation';
import type { ScanRecords } from '../../scans/services';
import { submitScan, type ScanOrder } from '../../scans/submit';
import { hostnameOf } from '../../urls/host';
import { queryPartsOf, withQueryParts } from '../../urls/query-parts';
import { areOnOneSite } from '../../urls/site';
import { accusedUrl, tenancyPartsOf } from '../case/freeze';
import { pageTarget } from '../case/target';
import { showsScam, wasPrevented } from '../liveness/read';
import { lookOf, referenceOf } from '../liveness/reference';
import { findReportById } from '../reports/store';
import type { TakedownServices } from '../services';
import { afterTrial, firstTrial, partsToTry, type Shortened, type Trial } from './shorten';
import type { Origin } from './intake';
import { takeIn } from './take-in';

/** A case that was opened before its verification, and the scan that it was opened on. */
interface Unverified {
  caseId: number;
  scanId: number;
  isPrivate: boolean;
}

/** The link of a report, of a case that is unverified, or the one by which a check found a scam on another site. */
export type Subject = { unverified?: Unverified } & (
  { reportId: number } | { reportId: null; sourceUrl: string | null }
);

type Verification = Subject & {
  /** The fresh scan of the link, once it has ended. A later scan is a trial if `trial` is set, and of the root if not. */
  pageScanId?: number;
  trial?: Trial;
  shortened?: Shortened;
};

declare module '../../scans/purpose' {
  interface ScanPurposes {
    verify_report: Verification;
  }
}

declare global {
  namespace GraphileWorker {
    interface Tasks {
      verify_report: EndedScan<'verify_report'>;
    }
  }
}

export const VERIFICATION_SUBSCRIPTION = subscribeTask(
  'verify_report',
  { maxAttempts: 10 },
  endOfScanFor('verify_report'),
);

/** How to open an address that no scan has visited yet. */
export function defaultOrder(url: string, isSchemeAssumed: boolean): ScanOrder {
  return { url, isSchemeAssumed, userAgent: 'random', referrer: 'none' };
}

export async function submitVerification(
  trx: Database,
  verification: Verification,
  order: ScanOrder,
  queueLimit?: number,
): Promise<void> {
  await submitScan(trx, order, {
    kind: 'system',
    purpose: { ...verification, kind: 'verify_report' },
    queueLimit,
  });
}

export function verifyTask(services: TakedownServices): Task<'verify_report'> {
  const { db } = services;
  return async ({ scanId, pageScanId = scanId, trial, shortened, ...subject }) => {
    const report = subject.reportId === null ? null : await findReportById(db, subject.reportId);
    if (report === undefined || report?.case_id) return;
    const [arrival, latest] = [
      await observationOf(db, pageScanId),
      await observationOf(db, scanId),
    ];
    const bestScanId = (trial ?? shortened)?.bestScanId;
    const best = bestScanId ? await observationOf(db, bestScanId) : arrival;
    const reportedId = report?.scan_id ?? subject.unverified?.scanId;
    const reported = reportedId ? await observationOf(db, reportedId) : null;
    // Retention has deleted the scans if this job was held up for a day.
    if (!arrival || !latest || !best) {
      const link = report?.url ?? (subject.unverified && reported?.target.url);
      if (link)
        await submitVerification(db, subject, {
          ...defaultOrder(link, true),
          ...reported?.visitor,
        });
      return;
    }

    const url = accusedUrl(arrival, reported);
    const root = scanId !== pageScanId && !trial ? latest : null;
    const next = root
      ? shortened
      : await nextTrial(services, url, arrival, trial && { trial, latest });
    if (next && 'trying' in next) {
      const order = { ...arrival.visitor, url: withQueryParts(url, partsToTry(next)) };
      return submitVerification(db, { ...subject, pageScanId, trial: next }, order);
    }

    const seen = next?.bestScanId === scanId ? latest : best;
    const basis = await basisOf(db, seen, root);
    if (!basis && !root && (await mayRootTell(db, seen))) {
      const purpose = { ...subject, kind: 'verify_report', pageScanId, shortened: next } as const;
      if (seen.conviction && (await submitRootScan(db, seen.conviction, purpose))) return;
    }
    await takeIn(
      services,
      {
        url: seen === arrival ? url : judgedUrlOf(seen),
        seen,
        arrival,
        reported,
        basis,
        isQueryNeeded: next?.isQueryNeeded,
        sourceUrl: subject.reportId === null ? subject.sourceUrl : (report?.url ?? null),
        isPrivate: subject.unverified?.isPrivate ?? report?.access_key_hash !== null,
      },
      originOf(report, subject),
    );
  };
}

function originOf(report: ReportRow | null, { unverified }: Subject): Origin {
  if (report) return { by: 'report', report };
  return unverified ? { by: 'group', caseId: unverified.caseId } : { by: 'check' };
}

/** Undefined if there is nothing to try: the link has no query, or the page was not seen. */
async function nextTrial(
  records: ScanRecords,
  url: string,
  arrival: Observation,
  last?: { trial: Trial; latest: Observation },
): Promise<Trial | Shortened | undefined> {
  if (last)
    return afterTrial(
      last.trial,
      last.latest.scanId,
      await showsSamePage(records, arrival, last.latest),
    );
  const isSeen = judgedUrlOf(arrival) === url && (!arrival.cause || arrival.download !== null);
  return (isSeen && firstTrial(queryPartsOf(url), tenancyPartsOf(url))) || undefined;
}

/** Null if the visit failed for a reason that may have nothing to do with its link. */
async function showsSamePage(
  records: ScanRecords,
  arrival: Observation,
  visit: Observation,
): Promise<boolean | null> {
  const url = judgedUrlOf(arrival);
  if (pageTarget(judgedUrlOf(visit)) !== pageTarget(url)) return false;
  const wasSilent = visit.cause !== null && visit.status === null && !visit.download;
  if (!visit.conviction && (wasSilent || wasPrevented(visit))) return null;
  if (arrival.conviction) return visit.conviction !== null;
  if (arrival.download) return visit.download?.contentType === arrival.download.contentType;
  const reference = await referenceOf(
    records,
    { url, scan_id: arrival.scanId, was_malicious: true },
    true,
  );
  return !visit.cause && showsScam(await lookOf(records, visit), reference);
}

async function mayRootTell(db: Database, { conviction }: Observation): Promise<boolean> {
  return conviction !== null && !(await whyProtectedNow(db, hostnameOf(conviction.url)));
}

async function basisOf(
  db: Database,
  seen: Observation,
  root: Observation | null,
): Promise<ScopeBasis | null> {
  if (!root) return proofAgainstHost(db, seen);
  if (!areOnOneSite(judgedUrlOf(root), judgedUrlOf(seen))) return null;
  if (root.conviction) return 'root_convicted';
  return !root.cause && root.pageScore < SCORE_FROM.suspicious ? 'root_harmless' : null;
}
