// A case that a group opens on an earlier scan, until a fresh one verifies it.
import { scopeOf } from '../../listing/target';
import { hostnameOf } from '../../urls/host';
import { pagesOf, replacePages } from '../case/pages';
import {
  findCase,
  isOpen,
  lockSites,
  record,
  refreeze,
  updateCase,
  type StoredCase,
} from '../case/store';
import { mayBeOneOwners } from '../case/target';
import { scheduleCheck } from '../liveness/schedule';
import type { Candidate } from './candidate';
import type { Intake } from './intake';
import { openCase } from './open-case';
import { NEEDS_APPROVAL } from './why-review';

/** Opens a case on a locked site. The earlier scan only stands in until a fresh one is taken in, so it convicts nothing. */
export async function openUnverified(
  { db: trx, onTakenIn }: Intake,
  candidate: Candidate,
  groupId: number,
): Promise<StoredCase> {
  const { frozen, lead } = candidate;
  const standIn = { ...frozen, evidence: { ...frozen.evidence, isConvicted: false } };
  const open = await openCase(trx, { ...candidate, frozen: standIn }, 'group');
  await updateCase(trx, open, { group_id: groupId, is_verifying: true });
  await onTakenIn(trx, open, lead.seen.scanId);
  return open;
}

/**
 * Puts the fresh scan in place of the one that stood in, and gives the case, which is then as good as new. Null if
 * the lead must find a case like any other, and `moot` if nothing is left to verify.
 */
export async function endVerification(
  { db: trx, schedule }: Intake,
  id: number,
  { lead, frozen, target }: Candidate,
): Promise<StoredCase | null | 'moot'> {
  const { host } = (await findCase(trx, id)) as StoredCase;
  await lockSites(trx, [host, hostnameOf(lead.url)]);
  const open = (await findCase(trx, id)) as StoredCase;
  if (open.id !== id) return isOpen(open) ? null : 'moot';
  if (!open.is_verifying) return 'moot';
  await updateCase(trx, open, { is_verifying: false });
  if (!isOpen(open)) return 'moot';
  await scheduleCheck(trx, schedule, open);
  if (open.is_approved) return null;
  if (!(await pagesOf(trx, id)).some(({ url }) => mayBeOneOwners(url, lead.url))) {
    const text = `A fresh scan found that the link now leads to another site. ${NEEDS_APPROVAL}`;
    await record(trx, id, 'needs_review', text);
    return null;
  }
  await replacePages(trx, id, open.scan_id, frozen.page);
  await refreeze(trx, open, frozen);
  if (scopeOf(open.target) !== 'host') await updateCase(trx, open, { target });
  return open;
}
