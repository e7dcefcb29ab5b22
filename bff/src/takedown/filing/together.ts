// Opens cases on many sites at once. Each is then verified by a fresh scan, as a report is.
import { takeTurn, type Database } from '@phishdown/db';
import type { Member } from '../../access/member';
import { HttpProblem } from '../../platform/http/problem';
import type { StoredScan } from '../../scans/record/documents';
import { hostnameOf } from '../../urls/host';
import { insertGroup } from '../case/groups';
import { isOpen, lockSites, type StoredCase } from '../case/store';
import { queueGathering } from '../notices/queue';
import { orderToRepeat } from './file';
import { leadFromScan } from './from-scan';
import { candidateOf, type Candidate } from './candidate';
import type { Intake } from './intake';
import { caseFollowing } from './known-case';
import { openUnverified } from './unverified';
import { submitVerification } from './verify';

export const MOST_OPENED_TOGETHER = 500;

/** Every scan that was given is in one of the two, in the order given. */
export interface OpenedTogether {
  opened: { scanId: number; caseId: number }[];
  /** `reason` is a sentence or two. */
  skipped: { scanId: number; reason: string }[];
}

interface Site {
  scan: StoredScan;
  candidate: Candidate;
}

/** Opens all the cases or none. Each desk gets one notice of those that their fresh scans convict. */
export async function openTogether(
  services: Intake,
  scanIds: number[],
  analyst: Member | null,
): Promise<OpenedTogether> {
  const ids = [...new Set(scanIds)];
  if (ids.length > MOST_OPENED_TOGETHER)
    throw new HttpProblem(
      400,
      'too_many_sites',
      `At most ${MOST_OPENED_TOGETHER} sites can be taken down together.`,
    );
  const sites = new Map<number, Site | string>();
  for (const id of ids) sites.set(id, await siteOrRefusal(services, id, analyst));
  const hosts = [...sites.values()].flatMap((site) =>
    typeof site === 'string' ? [] : hostnameOf(site.candidate.lead.url),
  );

  return services.db.transaction(async (trx) => {
    // Two calls at once would share the sites out between two groups.
    await takeTurn(trx, 'open-together');
    await lockSites(trx, hosts);
    const outcome: OpenedTogether = { opened: [], skipped: [] };
    let groupId: number | undefined;
    for (const [scanId, site] of sites) {
      const known = typeof site === 'string' ? site : await caseFollowing(trx, site.candidate);
      if (known) {
        outcome.skipped.push({ scanId, reason: typeof known === 'string' ? known : whyNot(known) });
        continue;
      }
      groupId ??= await insertGroup(trx, hosts.length);
      outcome.opened.push({ scanId, caseId: await openIn(trx, services, groupId, site as Site) });
    }
    if (groupId) await queueGathering(trx, groupId);
    return outcome;
  });
}

async function siteOrRefusal(
  services: Intake,
  scanId: number,
  member: Member | null,
): Promise<Site | string> {
  try {
    const { scan, lead } = await leadFromScan(services.db, scanId, { member });
    // How much of the site is malicious is for the fresh scan to say.
    return { scan, candidate: await candidateOf(services, { ...lead, basis: null }) };
  } catch (error) {
    if (error instanceof HttpProblem) return error.message;
    throw error;
  }
}

async function openIn(
  trx: Database,
  services: Intake,
  groupId: number,
  { scan, candidate }: Site,
): Promise<number> {
  const { id: caseId } = await openUnverified({ ...services, db: trx }, candidate, groupId);
  const { sourceUrl, isPrivate } = candidate.lead;
  const unverified = { caseId, scanId: scan.id, isPrivate };
  await submitVerification(trx, { reportId: null, sourceUrl, unverified }, orderToRepeat(scan));
  return caseId;
}

function whyNot(known: StoredCase): string {
  if (!isOpen(known)) return `Case ${known.id} found it down, and reopens if it comes back.`;
  return known.is_approved || known.is_verifying
    ? `Case ${known.id} is already open on it.`
    : `Case ${known.id} is already open on it, and waits for approval.`;
}
