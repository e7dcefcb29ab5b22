import type { Case, CaseAction } from '@phishdown/contract';
import type { Database, NoticeRow } from '@phishdown/db';
import { notesOf } from '../takedown/case/notes';
import { pagesOf, presentPages } from '../takedown/case/pages';
import { eventsOf, isOpen, isSending, type StoredCase } from '../takedown/case/store';
import { needsLooking } from '../takedown/decisions';
import { wordMessage } from '../takedown/notices/joint-wording';
import { messageOf } from '../takedown/notices/message';
import { noticesOf, presentNotice } from '../takedown/notices/store';
import { caseList, summaryOf, type SummaryRow } from './case-list';

const MOST_REPORTS_SHOWN = 100;

export async function presentCase(db: Database, open: StoredCase): Promise<Case> {
  const { id } = open;
  const reports = await db('reports')
    .where({ case_id: id })
    .orderBy('id')
    .limit(MOST_REPORTS_SHOWN);
  const {
    scopeBasis: _basis,
    method: _method,
    fieldKinds: _kinds,
    download: _download,
    listedBy: _lists,
    ...evidence
  } = open.evidence;
  return {
    ...summaryOf((await caseList(db, 'all').where({ id }).first()) as SummaryRow),
    evidence,
    actions: actionsOn(open),
    reports: reports.map(({ report_id, report_type, description, created_at }) => ({
      reportId: report_id,
      reportType: report_type,
      description,
      createdAt: created_at.toISOString(),
    })),
    events: await eventsOf(db, id),
    notices: await presentNotices(db, open),
    pages: presentPages(await pagesOf(db, id)),
    notes: await notesOf(db, id),
  };
}

/** The operator reads each notice as its desk does, with the other sites that it names. */
async function presentNotices(db: Database, open: StoredCase): Promise<Case['notices']> {
  const presented: Case['notices'] = [];
  for (const notice of await noticesOf(db, open.id)) {
    const message = await messageOf(db, notice);
    const { subject, text } = wordMessage(message);
    const emlUrl = `/api/operator/cases/${open.id}/notices/${notice.id}.eml`;
    presented.push({
      ...presentNotice({ ...notice, subject, text }, open, emlUrl),
      isJoint: message.length > 1,
      ...(isSending(open)
        ? { ...lastFailureOf(notice), settingsFault: notice.settings_fault }
        : { settingsFault: null }),
    });
  }
  return presented;
}

export function lastFailureOf({ last_error, settings_fault, next_try_at }: NoticeRow): {
  error: string | null;
  nextTryAt: string | null;
} {
  return { error: last_error ?? settings_fault, nextTryAt: next_try_at?.toISOString() ?? null };
}

/** A retry is offered even when every notice is out, since it also looks again for missing contacts. */
function actionsOn(open: StoredCase): CaseAction[] {
  if (!isOpen(open)) return [];
  if (!open.is_approved) return ['approve', 'reject'];
  return needsLooking(open) ? ['reject', 'retry', 'complete'] : ['reject', 'retry'];
}
