// Cases that are opened together, through the real jobs in this process and the lab's mail server.
import { unzipSync } from 'fflate';
import { simpleParser } from 'mailparser';
import { startLab } from '../../lab/lab';
import { startRdap } from '../../lab/services/rdap';
import { BAKERY } from '../../lab/sites/honest';
import { paypalLogin } from '../../lab/sites/phishing';
import { openCaseJobs } from '../../testing/case-jobs';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { openRecords } from '../../testing/records';
import { OPERATOR } from '../access/member';
import { caseList } from '../review/case-list';
import { caseHandlers } from '../review/cases';
import { submitScan } from '../scans/submit';
import { bundleOf } from './bundle';
import { eventsOf, findCase } from './case/store';
import { fileReport } from './filing/file';
import { openTogether } from './filing/together';
import { mailsOf } from './notices/mail';
import { noticesOf } from './notices/store';
import { findReportById } from './reports/store';
import { obeyVerdicts } from './rulings';
import { caseTasks } from './tasks';
import { presentReport } from './tracking/present';

const [HOST, REGISTRAR] = ['abuse@hosting.example', 'abuse@registrar.example'];
const HACKED = { '/x': paypalLogin(), '*': BAKERY };

const database = useMigratedDatabase();
let lab, rdap, db, records, jobs, services, tasks;

beforeAll(async () => {
  ({ db } = database);
  lab = await startLab();
  // This process does not trust the lab's certificates.
  rdap = await startRdap(lab.sites, (url) => lab.link(url.replace('https:', 'http:')));
  records = openRecords(db);
  const more = { RDAP_BOOTSTRAP_URL: rdap.bootstrap.url };
  jobs = openCaseJobs(records, { ...lab.settings, ...lab.messageSettings, ...more });
});

beforeEach(async () => {
  ({ services, tasks } = jobs);
  lab.smtp.refusals.clear();
  lab.smtp.filter = null;
  lab.smtp.inbox.length = 0;
  await db('graphile_worker._private_jobs').delete();
});

afterAll(() =>
  Promise.all([jobs.close(), records.analysis.close(), lab.close(), rdap.bootstrap.close()]),
);

/** Gives each job one try, as if its time had come. Checks, and the jobs that `holds` picks, stay in the queue. */
async function work(holds?) {
  const tried = new Set();
  for (;;) {
    const { rows } = await db.raw(
      `select job.id, revision, identifier, payload from graphile_worker._private_jobs job
       join graphile_worker._private_tasks task on task.id = task_id order by identifier = 'gather_notices', job.id`,
    );
    const job = rows.find(
      (each) =>
        tasks[each.identifier] &&
        each.identifier !== 'check_case' &&
        !holds?.(each) &&
        !tried.has(each.id),
    );
    if (!job) return;
    const queued = () =>
      db('graphile_worker._private_jobs').where({ id: job.id, revision: job.revision });
    try {
      await tasks[job.identifier](job.payload, {
        job: { attempts: 1 },
        abortSignal: new AbortController().signal,
      });
      // A job that has queued itself again is waiting for something.
      if ((await queued().delete()) === 0) tried.add(job.id);
    } catch (error) {
      if (!('refused' in error)) throw error;
      tried.add(job.id);
    }
  }
}

const untilSending = () => work(({ identifier }) => identifier === 'send_notice');
const serve = (name, routes) => lab.sites.set(`${name}.example`, { routes });
const linkTo = (name) => lab.link(`http://${name}.example/x`);
const namesIn = (text) => [...new Set(text.match(/\w+(?=\[\.\]example:\d+\/x)/g))].sort();
const mailed = () => lab.smtp.inbox.map(({ to, mail }) => `${to} ${namesIn(mail.text)}`).sort();
const statusesOf = (ids) => Promise.all(ids.map(async (id) => (await findCase(db, id)).status));
const operate = (route, params) =>
  caseHandlers(db, () => services)[route.replace(' ', ' /api/operator/cases/{id}')]({
    params,
    ctx: { state: { member: OPERATOR }, ip: '127.0.0.1', attachment() {} },
  });

async function scanAll(names, routes = HACKED) {
  const ids = [];
  for (const name of names) {
    serve(name, routes);
    const order = { url: linkTo(name), userAgent: 'desktop', referrer: 'none' };
    ids.push((await submitScan(db, order, { kind: 'operator', takeOverMs: 0 })).scan.id);
  }
  await work();
  return ids;
}

async function open(scanIds) {
  return (await openTogether(services, scanIds, OPERATOR)).opened.map(({ caseId }) => caseId);
}

async function check(...caseIds) {
  for (const caseId of caseIds) {
    await tasks.check_case({ caseId });
    await work();
  }
}

function judge(name, verdict) {
  const change = { isCovered: () => true, verdictAt: () => verdict, acquitted: [] };
  return db.transaction((trx) => obeyVerdicts(trx, services.schedule, `${name}.example`, change));
}

test('each desk is told once, of the sites that a fresh scan convicts, and each is then followed alone', async () => {
  const scans = [
    ...(await scanAll(['whole1', 'whole2', 'mended'], { '*': paypalLogin() })),
    ...(await scanAll(['hacked', 'dead', 'honest'])),
  ];
  serve('mended', HACKED);
  serve('dead', {});
  serve('honest', { '*': BAKERY });
  const [first, second] = await Promise.all(
    [1, 2].map(() => openTogether(services, [...scans, 987654], OPERATOR)),
  );
  expect([first.opened.length, second.opened.length].sort()).toEqual([0, 6]);
  const [{ opened }, { skipped }] = first.opened.length > 0 ? [first, second] : [second, first];
  const ids = opened.map(({ caseId }) => caseId);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    ...ids.map((id) => `Case ${id} is already open on it.`),
    expect.stringContaining('no such scan'),
  ]);
  expect(await caseList(db, 'waiting')).toEqual([]);

  await work();
  expect(mailed()).toEqual([`${HOST} hacked,mended,whole1,whole2`, `${REGISTRAR} whole1,whole2`]);
  expect(await statusesOf(ids)).toEqual([...Array(4).fill('submitted'), 'pending', 'pending']);
  expect((await caseList(db, 'waiting')).map(({ id }) => id)).toEqual(ids.slice(4));
  const { mail } = lab.smtp.inbox.find(({ to }) => to[0] === HOST);
  expect(mail.subject + mail.text).not.toMatch(/https?:|\w\.example/);
  expect(mail.text.match(/Please (take the site offline|remove the page) \(/g)).toHaveLength(4);
  expect(mail.text.match(/^Our automated scan found:$/gm)).toHaveLength(4);
  const reports = mail.attachments.map(({ content }) => JSON.parse(content));
  expect(reports.map(({ url }) => url)).toEqual(
    ['whole1', 'whole2', 'mended', 'hacked'].map(linkTo),
  );
  expect(new Set(reports.map(({ report_id }) => report_id)).size).toBe(4);

  lab.smtp.inbox.length = 0;
  serve('whole2', {});
  await db('notices').update({ sent_at: new Date(0) });
  await check(ids[0], ids[1], ids[2]);
  expect(mailed()).toEqual([]);
  await check(ids[3]);
  expect(mailed()).toEqual([`${HOST} hacked,mended,whole1`, `${REGISTRAR} whole1`]);
  expect(lab.smtp.inbox.map(({ mail }) => mail.subject.split(':')[0])).toEqual([
    'Reminder',
    'Reminder',
  ]);

  await check(ids[1], ids[1]);
  expect(await statusesOf(ids.slice(0, 2))).toEqual(['processing', 'completed']);
  expect((await openTogether(services, [scans[1]], OPERATOR)).skipped[0].reason).toMatch(
    /found it down/,
  );
  lab.smtp.inbox.length = 0;
  serve('whole2', { '*': paypalLogin() });
  await check(ids[1]);
  expect(mailed()).toEqual([`${HOST} whole2`, `${REGISTRAR} whole2`]);
});

test('a straggler is waited for only so long, and it and a case that is approved later get their own notices', async () => {
  const scans = await scanAll(['early1', 'early2', 'late', 'doubtful']);
  serve('doubtful', { '*': BAKERY });
  const ids = await open(scans);
  const isLate = ({ payload }) => payload.unverified?.caseId === ids[2];
  await work(isLate);
  expect(mailed()).toEqual([]);
  await db('case_groups').whereNotNull('first_notices_by').update({ first_notices_by: new Date() });
  await work(isLate);
  expect(mailed()).toEqual([`${HOST} early1,early2`]);
  await operate('POST /approve', { id: String(ids[3]) });
  await work();
  expect(mailed()).toEqual([`${HOST} doubtful`, `${HOST} early1,early2`, `${HOST} late`]);
});

test('a site that is called clean at any point before sending is left out, and is told of alone if that is undone', async () => {
  const ids = await open(await scanAll(['clean1', 'clean2', 'clean3', 'bad1', 'bad2']));
  await judge('clean1', 'clean');
  await work(({ identifier }) => identifier === 'gather_notices');
  await judge('clean2', 'clean');
  await untilSending();
  await judge('clean3', 'clean');
  await work();
  expect(mailed()).toEqual([`${HOST} bad1,bad2`]);
  expect(await statusesOf(ids)).toEqual([...Array(3).fill('rejected'), 'submitted', 'submitted']);
  expect(await db('cases').where({ host: 'clean1.example' })).toHaveLength(1);

  for (const name of ['clean2', 'clean3']) await judge(name, undefined);
  await work();
  expect(mailed()).toEqual([`${HOST} bad1,bad2`, `${HOST} clean2`, `${HOST} clean3`]);
  expect(new Set(lab.smtp.inbox.map(({ mail }) => mail.messageId)).size).toBe(3);
});

test('refusals and a crash happen to the whole message, which keeps its Message-ID', async () => {
  const ids = await open(await scanAll(['retry1', 'retry2']));
  const statesNow = () => db('notices').whereIn('case_id', ids).pluck('state');
  lab.smtp.refusals.set(HOST, 451);
  await work();
  expect(await statesNow()).toEqual(['queued', 'queued']);
  lab.smtp.refusals.set(HOST, 550);
  await work();
  expect(await statesNow()).toEqual(['failed', 'failed']);

  lab.smtp.refusals.clear();
  await operate('POST /retry', { id: String(ids[1]) });
  const send = (mail) => services.mailer.send(mail).then(() => Promise.reject(new Error('Crash')));
  tasks = caseTasks({ ...services, mailer: { send } });
  await expect(work()).rejects.toThrow('Crash');
  expect(await statusesOf(ids)).toEqual(['pending', 'pending']);

  tasks = jobs.tasks;
  lab.smtp.filter = 'attachments';
  await work();
  expect(mailed()).toEqual(Array(2).fill(`${HOST} retry1,retry2`));
  const [lost, repeated] = lab.smtp.inbox.map(({ mail }) => mail);
  expect([repeated.messageId, repeated.attachments]).toEqual([lost.messageId, []]);
  for (const id of ids)
    expect((await eventsOf(db, id)).map(({ kind }) => kind)).toEqual([
      'verified',
      'delivery_failed',
      'delivery_failed',
      'notified',
    ]);
});

test('without a mail server the operator sends one draft, and a reporter sees only their own site', async () => {
  services = { ...services, mailer: null, canSendMail: false };
  tasks = { ...tasks, ...caseTasks(services) };
  const ids = await open(await scanAll(['hand1', 'hand2', 'hand3']));
  const options = { url: linkTo('hand1'), reportType: 'phishing', description: 'A fake login.' };
  const { report } = await fileReport({ db, channels: {} }, options, {
    admit: () => Promise.resolve(),
  });
  await work();
  await judge('hand3', 'clean');

  const id = String(ids[1]);
  const [draft] = (await operate('GET ', { id })).notices;
  expect([draft.state, draft.isJoint, namesIn(draft.text)]).toEqual([
    'manual',
    true,
    ['hand1', 'hand2'],
  ]);
  const params = { id, noticeId: String(draft.id) };
  const eml = await simpleParser(await operate('GET /notices/{noticeId}.eml', params));
  expect([eml.to.text, eml.text, eml.attachments.length]).toEqual([HOST, draft.text, 2]);
  await operate('POST /notices/{noticeId}/sent', params);
  expect(await statusesOf(ids)).toEqual(['submitted', 'submitted', 'rejected']);
  expect(mailed()).toEqual([]);

  const tracked = await presentReport(db, await findReportById(db, report.id), services);
  expect(tracked.notices).toMatchObject([{ state: 'sent_by_hand', isJoint: true }]);
  expect(namesIn(tracked.notices[0].text)).toEqual(['hand1']);
  const bundle = Object.values(unzipSync(await bundleOf(services, await findCase(db, ids[0]))));
  expect(JSON.stringify(tracked) + Buffer.concat(bundle)).not.toMatch(/hand[23]/);
});

test('500 sites fit in one message, and more are refused', async () => {
  const [id] = await open(await scanAll(['many']));
  await work();
  expect(lab.smtp.inbox[0].mail.headers.get('content-type').value).toBe('multipart/report');
  const [notice] = await noticesOf(db, id);
  await db('cases')
    .where({ id })
    .update({ screenshot_v1: Buffer.alloc(600_000) });
  await services.mailer.send((await mailsOf(services, Array(500).fill(notice))).xarf);
  const { mail, source } = lab.smtp.inbox[1];
  const attached = (name) =>
    mail.attachments.find(({ filename }) => filename === name).content.toString();
  expect(mail.text.match(/^\d+\. hxxp/gm)).toHaveLength(500);
  expect((mail.text + attached('further-evidence.txt')).match(/^URL: /gm)).toHaveLength(500);
  expect(attached('further.xarf.jsonl').trim().split('\n').map(JSON.parse)).toHaveLength(480);
  expect(source.length).toBeLessThan(10_000_000);
  expect(mail.attachments.length).toBeLessThan(50);

  const tooMany = Array.from({ length: 501 }, (_, at) => at + 1);
  await expect(openTogether(services, tooMany, OPERATOR)).rejects.toThrow('At most 500 sites');
});
