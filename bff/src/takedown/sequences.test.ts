// Random sequences of reports, checks, appeals, moves and crashes, through the real jobs in this process. Scans
// fetch the lab's sites without a browser, which keeps a run short.
import fc from 'fast-check';
import { startLab } from '../../lab/lab';
import { startRdap } from '../../lab/services/rdap';
import { BAKERY } from '../../lab/sites/honest';
import { paypalLogin } from '../../lab/sites/phishing';
import { openCaseJobs } from '../../testing/case-jobs';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { BOTH_NETWORKS, OTHER_ADDRESS, startOtherNetwork } from '../../testing/other-network';
import { SUSPENDED } from '../../testing/pages';
import { holds } from '../../testing/property';
import { withRecords } from '../../testing/records';
import { appealHandlers } from '../listing/appeals/routes';
import { appealReviewHandlers } from '../review/appeals';
import { submitScan } from '../scans/submit';
import { fileReport } from './filing/file';
import { findReportById } from './reports/store';
import { presentReport } from './tracking/present';

const OPEN = ['pending', 'submitted', 'processing'];
const PATHS = ['/', '/a', '/b'];
const SCAM = paypalLogin();
/** What a site serves, and which of `PATHS` show the scam. */
const STATES = {
  malicious: { routes: { '*': SCAM }, live: PATHS },
  hacked: { routes: { '/a': SCAM, '/b': SCAM, '*': BAKERY }, live: ['/a', '/b'] },
  halfCleaned: { routes: { '/b': SCAM, '*': BAKERY }, live: ['/b'] },
  suspended: { routes: { '*': SUSPENDED }, live: [] },
  gone: { routes: {}, live: [] },
};

const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const place = { path: fc.constantFrom(...PATHS), www: fc.constantFrom('', 'www.') };
const report = command('report', { ...place, isPrivate: fc.boolean() });
const commands = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: report },
    { weight: 1, arbitrary: command('scan', place) },
    { weight: 1, arbitrary: command('check', { times: fc.constant(1) }) },
    {
      weight: 6,
      arbitrary: command('become', {
        state: fc.constantFrom(...Object.keys(STATES)),
        times: fc.constantFrom(0, 1, 3, 3),
      }),
    },
    { weight: 2, arbitrary: command('move') },
    { weight: 1, arbitrary: command('appeal') },
    // Some jobs run, in any order. Each may die at a query, or after its work and before the queue hears of it.
    {
      weight: 5,
      arbitrary: command('work', {
        jobs: fc.array(fc.record({ pick: fc.nat(9), diesAt: fc.nat(60) }), {
          minLength: 3,
          maxLength: 10,
        }),
      }),
    },
  ),
  { minLength: 8, maxLength: 14 },
);

const database = useMigratedDatabase();
let lab, rdap, otherNetwork;

beforeAll(async () => {
  lab = await startLab();
  // This process does not trust the lab's certificates.
  rdap = await startRdap(lab.sites, (url) => lab.link(url.replace('https:', 'http:')));
  otherNetwork = await startOtherNetwork(lab, rdap);
});

afterAll(() => {
  otherNetwork.close();
  return Promise.all([lab.close(), rdap.bootstrap.close()]);
});

class Crash extends Error {}

/** Takes the jobs that are due out of the queue, and runs them. Checks wait until the test asks for one. */
function workerFor(db, tasks) {
  const due = [];
  let fuse = 0;
  db.on('query', ({ sql }) => {
    if (!/^(BEGIN|COMMIT|ROLLBACK|SAVEPOINT|RELEASE)/.test(sql) && --fuse === 0) throw new Crash();
  });
  async function runOne({ pick = 0, diesAt = 0 } = {}) {
    const { rows } = await db.raw(
      `delete from graphile_worker._private_jobs as job using graphile_worker._private_tasks as task
       where task.id = job.task_id returning task.identifier, job.payload, job.id, run_at <= now() as "isDue"`,
    );
    due.push(
      ...rows
        .filter(({ identifier, isDue }) => isDue && tasks[identifier])
        .sort((a, b) => a.id - b.id),
    );
    if (due.length === 0) return false;
    const [job] = due.splice(pick % due.length, 1);
    fuse = diesAt;
    await tasks[job.identifier](job.payload, {
      job: { attempts: 1 },
      abortSignal: new AbortController().signal,
    })
      .catch((error) => {
        if (fuse > 0 || diesAt === 0) throw error;
      })
      .finally(() => (fuse = 0));
    if (diesAt > 0) due.push(job);
    return true;
  }
  return {
    runOne,
    async runAll() {
      while (await runOne());
    },
  };
}

/** One site, the people who report it, and what must hold for them. */
function worldOf(site, services, tasks, worker) {
  const { db } = services;
  const hosts = [site, `www.${site}`];
  const reports = [];
  const cases = () => db('cases').whereIn('host', hosts).whereNull('merged_into');
  const caseOf = async ({ id }) =>
    db('cases')
      .where({ id: (await findReportById(db, id)).case_id })
      .first();
  const mail = () =>
    lab.smtp.inbox.filter(({ mail: { subject } }) => subject.includes(site.replace('.', '[.]')));
  let [state, address] = [null, undefined];
  const serve = () =>
    hosts.forEach((host) => lab.sites.set(host, { routes: STATES[state].routes, address }));

  const act = {
    async report({ path, www, isPrivate }) {
      const mark = `reporter${reports.length}mark`;
      const url = lab.link(`http://${www}${site}${path}?${isPrivate ? 'token' : 'who'}=${mark}`);
      const filing = { db, channels: { email: false, telegram: false }, queueLimit: 1000 };
      const filed = await fileReport(
        filing,
        { url, reportType: 'phishing', description: mark },
        { member: null, admit: () => Promise.resolve() },
      );
      reports.push({
        ...filed.report,
        key: filed.accessKey,
        mark,
        path,
        wasLive: STATES[state].live.includes(path),
      });
    },
    scan: ({ path, www }) =>
      submitScan(
        db,
        { url: lab.link(`http://${www}${site}${path}`), userAgent: 'desktop', referrer: 'none' },
        { kind: 'operator', takeOverMs: 0 },
      ),
    async check({ times }) {
      for (let done = 0; done < times; done += 1) {
        await worker.runAll();
        for (const { id } of await cases()) await tasks.check_case({ caseId: id });
        await worker.runAll();
      }
      // An approved appeal ends the checks of a completed case.
      for (const report of reports.filter(({ path }) => STATES[state].live.includes(path)))
        expect(await caseOf(report)).not.toMatchObject({ status: 'completed', is_watched: true });
    },
    async become({ state: next, times }) {
      state = next;
      serve();
      for (const report of reports) report.wasLive &&= STATES[state].live.includes(report.path);
      if (times) await act.check({ times });
    },
    move() {
      address = address ? undefined : () => OTHER_ADDRESS;
      serve();
    },
    async appeal() {
      const request = {
        body: { url: `www.${site}`, reason: 'It is mine.' },
        ctx: { ip: '127.0.0.1', state: {}, set() {} },
      };
      const limits = { count: () => Promise.resolve() };
      const { 'POST /api/appeal': fileAppeal } = appealHandlers(db, null, limits);
      const appeal = await fileAppeal(request).catch((error) => {
        // Only what is listed can be appealed.
        if (!error.status) throw error;
      });
      if (!appeal) return;
      await appealReviewHandlers(db)['POST /api/operator/appeals/{appealId}/approve']({
        ...request,
        params: appeal,
      });
      expect(await cases().whereIn('status', OPEN)).toEqual([]);
    },
    async work({ jobs }) {
      for (const job of jobs) await worker.runOne(job);
    },
  };

  async function expectRulesToHold() {
    const targets = await cases().whereIn('status', OPEN).pluck('target');
    expect(targets).toEqual(targets.includes(site) ? [site] : [...new Set(targets)]);

    // A notice that a crash made us send twice has one Message-ID.
    const firsts = mail().filter(({ mail: { subject } }) => !subject.startsWith('Reminder'));
    const desks = new Map(
      firsts.map(({ to, mail: { subject, messageId } }) => [
        messageId,
        `${to} ${/case \d+/.exec(subject)}`,
      ]),
    );
    expect([...desks.values()]).toEqual([...new Set(desks.values())]);
    expect(
      mail()
        .map(({ mail: { text, attachments } }) => text + attachments.at(-1).content)
        .join(),
    ).not.toMatch(/reporter\d+mark/);

    for (const { id, key, mark, wasLive, path } of reports) {
      const shown = await presentReport(db, await findReportById(db, id), {
        key,
        sender: services.sender,
      });
      const text = JSON.stringify(shown);
      expect(text.replaceAll(mark, '')).not.toMatch(/reporter\d+mark/);
      expect((text.match(/:\d+\/[ab]\b/g) ?? []).filter((link) => !link.endsWith(path))).toEqual(
        [],
      );
      if (wasLive) expect(shown.status).not.toBe('completed');
    }
  }
  return { act, expectRulesToHold };
}

test(
  'a site has one open case, a desk one first notice, a live scam stays open, and nothing private leaks',
  () =>
    withRecords(database.db, async (records) => {
      const { services, tasks, close } = openCaseJobs(records, {
        ...lab.settings,
        ...lab.messageSettings,
        ...BOTH_NETWORKS,
        RDAP_BOOTSTRAP_URL: rdap.bootstrap.url,
      });
      const worker = workerFor(records.db, tasks);
      let sites = 0;

      const property = fc.asyncProperty(
        fc.constantFrom('malicious', 'hacked'),
        report,
        commands,
        async (state, first, sequence) => {
          const { act, expectRulesToHold } = worldOf(
            `site-${++sites}.example`,
            services,
            tasks,
            worker,
          );
          for (const step of [
            { type: 'become', state },
            first,
            ...sequence,
            { type: 'check', times: 1 },
          ]) {
            await act[step.type](step);
            await expectRulesToHold();
          }
        },
      );
      try {
        // Shrinking a failure would take many minutes.
        await holds(property, 25, { endOnFailure: true });
      } finally {
        await close();
      }
      const kinds = await records.db('case_events').distinct().pluck('kind');
      expect(kinds).toEqual(
        expect.arrayContaining([
          'notified',
          'confirmed_down',
          'came_back',
          'widened',
          'moved',
          'rejected',
        ]),
      );
    }),
  600_000,
);
