import { caseSchema, reportSchema } from '@phishdown/contract';
import { eventually } from './eventually';
import { runJob, settled } from './lists';

export const OPERATOR_TOKEN = 'token-of-the-tests';

/** Mail and chat are on. Add `CHECK_SECONDS: '1'` for cases that check their sites by themselves. */
export function withTakedowns(lab, more = {}) {
  return { ...lab.messageSettings, OPERATOR_TOKEN, ...more };
}

export function takedownsOf(stack) {
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
  const track = async (reportId, query = '') => {
    const report = await stack.json(`/api/report/${reportId}${query}`);
    expect(reportSchema.parse(report)).toEqual(report);
    return report;
  };
  const file = async (fields) => {
    const response = await stack.post('/api/report', {
      description: 'It asks for my password.',
      ...fields,
    });
    if (response.status !== 201) throw new Error(await response.text());
    return response.json();
  };
  const caseIdOf = async ({ reportId }) =>
    (await stack.db('reports').where({ report_id: reportId }).first()).case_id;
  const operator = {
    get: (path) => stack.json(`/api/operator${path}`, { headers }),
    post: (path, body = {}) => stack.post(`/api/operator${path}`, body, headers),
  };
  return {
    track,
    file,
    caseIdOf,
    operator,
    /** Scans a lab site, reports it, and waits until its case has done all that it can for now. */
    async report(url, fields = {}) {
      const scan = await stack.visit(url);
      const { reportId } = await file({ url: scan.url, scanId: scan.id, ...fields });
      await settled(stack);
      return track(reportId);
    },
    /** Checks a report's site now, and gives the report. */
    async check(report, times = 1) {
      for (let done = 0; done < times; done += 1)
        await runJob(stack, 'check_case', { caseId: await caseIdOf(report) });
      return track(report.reportId);
    },
    reaches: ({ reportId }, status) =>
      eventually(async () => {
        const report = await track(reportId);
        return report.status === status && report;
      }),
    caseOf: async (report) =>
      caseSchema.parse(await operator.get(`/cases/${await caseIdOf(report)}`)),
    /** The accepted mail that names this host, defanged or not. */
    mailAbout: (host) =>
      stack.lab.smtp.inbox.filter(({ mail }) => mail.text.replaceAll('[.]', '.').includes(host)),
    chatOf: (id) =>
      stack.lab.telegram.messages.filter(({ chatId }) => chatId === id).map(({ text }) => text),
  };
}

export const kindsOf = ({ events }) => events.map(({ kind }) => kind);
