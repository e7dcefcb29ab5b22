import type { BulkAction, BulkResult, Case } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import type { Context } from 'koa';
import { act, actorOf } from '../access/actions';
import { memberOf } from '../access/member';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import { idFrom } from '../platform/http/params';
import { HttpProblem } from '../platform/http/problem';
import { paginate } from '../platform/paginate';
import { bundleOf } from '../takedown/bundle';
import { addNote } from '../takedown/case/notes';
import { frozenScreenshotOf } from '../takedown/case/screenshots';
import { findCase, isOpen, isSending, lockCase, type StoredCase } from '../takedown/case/store';
import { approve, declareDown, reject } from '../takedown/decisions';
import { approveDrafts, draftsOf, type Drafting } from '../takedown/drafts';
import { openFromScan } from '../takedown/filing/from-scan';
import type { Intake } from '../takedown/filing/intake';
import { messageEmlOf, openNotice } from '../takedown/notices/mail';
import { lockMessage } from '../takedown/notices/message';
import { markSentByHand } from '../takedown/notices/outbox';
import { findNotice, needsPerson, noticesOf } from '../takedown/notices/store';
import { retryNotices } from '../takedown/notices/write';
import { mergeOverlapping } from '../takedown/scope';
import { caseList, summaryOf } from './case-list';
import { presentCase } from './present-case';
import { handOverToCase } from './suspects/handled';

export type DeskServices = Drafting & Intake;

/** An action as it is recorded, and its work on the locked case. That gives false if the case does not allow it. */
interface CaseWork {
  action: string;
  note?: string;
  /** Locks the other cases that the work changes. */
  lockFirst?(this: void, trx: Database): Promise<void>;
  work(this: void, trx: Database, open: StoredCase): Promise<boolean>;
}

/** `services` is a function because our own address is known only once this process listens. */
export function caseHandlers(
  db: Database,
  services: () => DeskServices,
): Handlers<RoutesUnder<'/api/operator/cases'>> {
  async function openCase(id: string): Promise<StoredCase> {
    const open = await findCase(db, idFrom(id));
    if (open) return open;
    throw new HttpProblem(404, 'case_not_found', 'There is no such case.');
  }

  async function perform(
    ctx: Context,
    caseId: string,
    { work, lockFirst, ...entry }: CaseWork,
  ): Promise<void> {
    const { id, target } = await openCase(caseId);
    await act(db, actorOf(ctx), { ...entry, subject: `Case ${id}: ${target}` }, async (trx) => {
      await lockFirst?.(trx);
      const open = (await lockCase(trx, id)) as StoredCase;
      if (!(await work(trx, open)))
        throw new HttpProblem(
          409,
          'not_allowed_now',
          `That cannot be done now: the case ${standingOf(open)}.`,
        );
      // An approved case reaches further than it did.
      await handOverToCase(trx, await mergeOverlapping(trx, open));
      return true;
    });
  }

  async function actOn(
    { params, ctx }: { params: { id: string }; ctx: Context },
    work: CaseWork,
  ): Promise<Case> {
    await perform(ctx, params.id, work);
    return presentCase(db, await openCase(params.id));
  }

  const workOf = (action: BulkAction, reason = ''): CaseWork =>
    (
      ({
        approve: { action: 'approve case', work: (trx, open) => approve(trx, open, 'operator') },
        reject: {
          action: 'reject case',
          note: reason,
          work: (trx, open) => reject(trx, open, reason),
        },
        retry: {
          action: 'retry notices',
          work: (trx, open) => retryNotices(trx, services(), open),
        },
      }) satisfies Record<BulkAction, CaseWork>
    )[action];

  return {
    'GET /api/operator/cases': ({ query }) =>
      paginate(caseList(db, query.view), query.offset, summaryOf),

    async 'POST /api/operator/cases'({ body: { scanId, accessKey }, ctx }) {
      const { id } = await openFromScan(services(), scanId, { accessKey, member: memberOf(ctx) });
      const entry = {
        action: 'open case',
        note: `Scan ${scanId}`,
        work: () => Promise.resolve(true),
      };
      return actOn({ params: { id: String(id) }, ctx }, entry);
    },

    async 'POST /api/operator/cases/bulk'({ body: { ids, action, reason }, ctx }) {
      const results: BulkResult['results'] = [];
      for (const id of new Set(ids)) {
        const refusal = await perform(ctx, String(id), workOf(action, reason)).then(
          () => null,
          refusalIn,
        );
        results.push({ id, refusal });
      }
      return { results };
    },

    'GET /api/operator/cases/{id}': async ({ params }) =>
      presentCase(db, await openCase(params.id)),

    async 'GET /api/operator/cases/{id}/screenshot'({ params }) {
      const image = await frozenScreenshotOf(services(), (await openCase(params.id)).id);
      if (image) return image;
      throw new HttpProblem(404, 'not_captured', 'This case has no screenshot.');
    },

    async 'GET /api/operator/cases/{id}/bundle.zip'({ params, ctx }) {
      const open = await openCase(params.id);
      const bundle = await bundleOf(services(), open);
      ctx.attachment(`case-${open.id}.zip`);
      return bundle;
    },

    async 'GET /api/operator/cases/{id}/notices/{noticeId}.eml'({ params, ctx }) {
      const notice = await openNotice(db, (await openCase(params.id)).id, idFrom(params.noticeId));
      ctx.attachment(`notice-${notice.id}.eml`);
      return messageEmlOf(services(), notice);
    },

    'GET /api/operator/cases/{id}/drafts': async ({ params, query }) =>
      draftsOf(services(), await openCase(params.id), query.scope),

    async 'POST /api/operator/cases/{id}/approve-drafts'({ body, ...request }) {
      const offered = await draftsOf(services(), await openCase(request.params.id), body.scope);
      return actOn(request, {
        action: 'approve case',
        note: `Scope: ${body.scope}. To: ${body.drafts.map(({ recipient }) => recipient).join(', ')}`,
        work: (trx, open) => approveDrafts(trx, services(), open, body, offered),
      });
    },

    'POST /api/operator/cases/{id}/approve': (request) => actOn(request, workOf('approve')),
    'POST /api/operator/cases/{id}/reject': (request) =>
      actOn(request, workOf('reject', request.body.reason)),
    'POST /api/operator/cases/{id}/retry': (request) => actOn(request, workOf('retry')),
    'POST /api/operator/cases/{id}/complete': (request) =>
      actOn(request, { action: 'mark as down', work: declareDown }),

    'POST /api/operator/cases/{id}/notes': (request) =>
      actOn(request, {
        action: 'note on case',
        work: (trx, open) => addNote(trx, open.id, request.body.text).then(() => true),
      }),

    'POST /api/operator/cases/{id}/notices/{noticeId}/sent'(request) {
      const noticeId = idFrom(request.params.noticeId);
      return actOn(request, {
        action: 'mark sent by hand',
        note: `Notice ${noticeId}`,
        async lockFirst(trx) {
          const notice = await findNotice(trx, noticeId);
          if (notice) await lockMessage(trx, notice.message_id);
        },
        async work(trx, open) {
          const notice = (await noticesOf(trx, open.id)).find(({ id }) => id === noticeId);
          if (!notice || !needsPerson(notice) || !isSending(open)) return false;
          await markSentByHand(trx, notice);
          return true;
        },
      });
    },
  };
}

function standingOf(open: StoredCase): string {
  if (!isOpen(open)) return `is ${open.status}`;
  return open.is_approved
    ? 'is approved, and someone may have acted already'
    : 'has not been approved';
}

function refusalIn(error: unknown): string {
  if (error instanceof HttpProblem) return error.message;
  throw error;
}
