import { readTrackingId, type Report } from '@phishdown/contract';
import type { Database, ReportRow } from '@phishdown/db';
import type { Context } from 'koa';
import { opens } from '../access/access-key';
import { actorOf, recordAction } from '../access/actions';
import { memberOf } from '../access/member';
import { ArtifactStore } from '../artifacts/store';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import { idFrom } from '../platform/http/params';
import { HttpProblem } from '../platform/http/problem';
import type { RateLimits } from '../platform/http/rate-limits';

import { findCase, type StoredCase } from './case/store';
import { fileReport, type Filing, type Reporter } from './filing/file';
import { reportBatch } from './filing/from-batch';
import { frozenScreenshotOf } from './case/screenshots';
import { emlOf, openNotice } from './notices/mail';
import { findReport } from './reports/store';
import type { Sender } from './services';
import { noticeReaderFor } from './tracking/notice-reader';
import { presentReport } from './tracking/present';
import { botUrlOf } from './updates/bot-name';

export interface ReportRouteOptions extends Filing {
  artifacts: ArtifactStore;
  /** It is known once this process listens. */
  sender(this: void): Sender;
  limits: RateLimits;
}

export function reportHandlers(
  options: ReportRouteOptions,
): Handlers<RoutesUnder<'/api/report' | '/api/batches/{id}/report'>> {
  const { db, channels, limits, sender } = options;
  const present = async (report: ReportRow, key: string | undefined): Promise<Report> =>
    presentReport(db, report, { key, sender: sender(), botUrl: await botUrlOf(db, channels) });

  const reporterOf = (ctx: Context): Reporter => ({
    member: memberOf(ctx),
    admit: async () => (memberOf(ctx) ? undefined : limits.count('report', ctx.ip)),
  });
  const recordFiling = async (ctx: Context, subject: string, note?: string): Promise<void> => {
    if (memberOf(ctx))
      await recordAction(db, actorOf(ctx), { action: 'file report', subject, note });
  };

  return {
    async 'POST /api/batches/{id}/report'(request) {
      const { ctx, params } = request;
      const outcome = await reportBatch(options, request, reporterOf(ctx));
      await recordFiling(ctx, `Batch ${params.id}`, `Links reported: ${outcome.reported.length}`);
      return outcome;
    },

    async 'POST /api/report'({ body, ctx }) {
      const { report, accessKey, isConfirmationSent } = await fileReport(
        options,
        body,
        reporterOf(ctx),
      );
      await recordFiling(ctx, `Report ${report.report_id}`);
      ctx.set('Location', `/api/report/${report.report_id}`);
      return { ...(await present(report, accessKey)), accessKey, isConfirmationSent };
    },

    'GET /api/report/{reportId}': async ({ params, query }) =>
      present(await openReport(db, params.reportId), query.key),

    async 'GET /api/report/{reportId}/notices/{noticeId}.eml'({ params, query, ctx }) {
      const report = await openReport(db, params.reportId);
      const open = report.case_id === null ? undefined : await findCase(db, report.case_id);
      const caseId = open && opens(report.access_key_hash, query.key) ? open.id : null;
      const stored = await openNotice(db, caseId, idFrom(params.noticeId));
      const notice = (await noticeReaderFor(db, open as StoredCase, report, sender()))(stored);
      ctx.attachment(`notice-${notice.id}.eml`);
      return emlOf(
        notice,
        notice.isOwnCopy ? null : await frozenScreenshotOf(options, notice.case_id),
      );
    },
  };
}

async function openReport(db: Database, typedId: string): Promise<ReportRow> {
  const id = readTrackingId('PD', typedId);
  const report = id && (await findReport(db, id));
  if (report) return report;
  throw new HttpProblem(
    404,
    'report_not_found',
    'There is no such report. An ID looks like PD-2024-061237.',
  );
}
