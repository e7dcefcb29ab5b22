// The notice jobs, run in this process against the lab's RDAP, DNS and mail servers.
import { ABUSIX_NAME, LAB_ADDRESS, startLab } from '../../../lab/lab';
import {
  domainRecord,
  entity,
  NETWORK_RECORD,
  REGISTRY_HOST,
  startRdap,
} from '../../../lab/services/rdap';
import { answer } from '../../../lab/site';
import { eventually } from '../../../testing/eventually';
import { useMigratedDatabase } from '../../../testing/migrated-database';
import { guardMaker } from '../../app/egress';
import { outsideServices } from '../../app/scan-services';
import { readSettings } from '../../app/settings';
import { takedownServices } from '../../app/takedown-services';
import { USUAL_TIMING } from '../../app/timing';
import { found } from '../../evidence/answer';
import { remember } from '../../evidence/cache';
import { lookUpRegistration } from '../../evidence/registration';
import { createLogger } from '../../platform/log';
import { sha256Of } from '../../platform/sha256';
import { caseList } from '../../review/case-list';
import { caseHandlers } from '../../review/cases';
import { eventsOf, findCase } from '../case/store';
import { sendTask } from './outbox';
import { prepareTask } from './prepare';
import { queueSending } from './queue';
import { noticesOf, presentNotice } from './store';

const SCREENSHOT = Buffer.from('a picture');
const [CUSTOMER, PROVIDER] = ['noc@customer.example', 'abuse@hosting.example'];

const database = useMigratedDatabase();
const stopping = new AbortController();
let lab, rdap, db, services;

beforeAll(async () => {
  ({ db } = database);
  lab = await startLab();
  // This process does not trust the lab's certificates.
  rdap = await startRdap(lab.sites, (url) => lab.link(url.replace('https:', 'http:')));
  const settings = readSettings({
    ...lab.settings,
    ...lab.messageSettings,
    RDAP_BOOTSTRAP_URL: rdap.bootstrap.url,
  });
  const sources = {
    ...outsideServices(settings),
    db,

    stopped: stopping.signal,
    requestMs: USUAL_TIMING.requestMs,
    newGuard: guardMaker(settings),
  };
  services = takedownServices(
    {
      settings,
      log: createLogger('silent'),
      artifacts: { read: () => Promise.resolve(SCREENSHOT) },
    },
    sources,
    'http://us.example',
  );
});

afterEach(async () => {
  rdap.blocks.clear();
  lab.texts.set(ABUSIX_NAME, [PROVIDER]);
  lab.smtp.refusals.clear();
  lab.smtp.policy = null;
  lab.smtp.inbox.length = 0;
  await db('source_answers').delete();
  await takeJobs();
});

afterAll(() => {
  stopping.abort();
  return Promise.all([lab.close(), rdap.bootstrap.close()]);
});

async function openCase(host, { isWholeHost = false, path = '/' } = {}) {
  const url = `http://${host}${path}`;
  const [scan] = await db('scans').insert({ url, host }).returning('id');
  const evidence = {
    url,
    isWholeHost,
    ip: LAB_ADDRESS,
    isConvicted: true,
    score: 90,
    chain: [],
    findings: [],
    capturedAt: new Date().toISOString(),
    screenshotSha256: sha256Of(SCREENSHOT),
  };
  const [{ id }] = await db('cases')
    .insert({
      host,
      target: host,
      is_approved: true,
      scan_id: scan.id,
      ip: LAB_ADDRESS,
      evidence,
      created_at: new Date(),
    })
    .returning('id');
  return id;
}

async function takeJobs() {
  const { rows } = await db.raw(
    `delete from graphile_worker._private_jobs as job using graphile_worker._private_tasks as task
     where task.id = job.task_id returning task.identifier, job.payload`,
  );
  return rows;
}

/** Gives each queued job one try, and so too the jobs that those queue. */
async function runJobs() {
  const tasks = { prepare_notices: prepareTask(services), send_notice: sendTask(services) };
  for (let jobs = await takeJobs(); jobs.length > 0; jobs = await takeJobs())
    for (const { identifier, payload } of jobs)
      await tasks[identifier](payload, { job: { attempts: 1 } }).catch((error) => {
        if (!('refused' in error)) throw error;
      });
}

async function notify(caseId, attempts = 1) {
  try {
    await prepareTask(services)({ caseId }, { job: { attempts } });
  } finally {
    await runJobs();
  }
  return statesOf(caseId);
}

const statesOf = async (caseId) =>
  (await noticesOf(db, caseId)).map(
    ({ email, form_url, state }) => `${email ?? form_url} ${state}`,
  );
const json = (body) => answer(200, {}, JSON.stringify(body));
const registryAnswers = (domain, more) =>
  (lab.sites.get(REGISTRY_HOST).routes[`/domain/${domain}`] = json({
    ...domainRecord(domain),
    ...more,
  }));
const registrar = (card) => [entity('registrar', { fn: 'Far Names' }, [entity('abuse', card)])];

describe('an address in a block inside a block', () => {
  function nest({ card = { email: CUSTOMER }, ...more } = {}) {
    rdap.blocks.set(`${LAB_ADDRESS}/29`, {
      ...NETWORK_RECORD,
      startAddress: LAB_ADDRESS.replace(/1$/, '0'),
      endAddress: LAB_ADDRESS.replace(/1$/, '7'),
      parentHandle: 'NET-127-0-0-0-1',
      entities: [entity('abuse', card)],
      ...more,
    });
  }

  test('is reported to the customer, and to the provider once a reminder is due', async () => {
    nest();
    const id = await openCase('ignored.example');
    expect(await notify(id)).toEqual([`${CUSTOMER} sent`]);
    await db('notices')
      .where({ case_id: id })
      .update({ sent_at: new Date(0) });
    await db('cases').where({ id }).update({ status: 'processing', last_checked_at: new Date() });
    await notify(id);
    expect(await statesOf(id)).toEqual([
      `${CUSTOMER} sent`,
      `${CUSTOMER} sent`,
      `${PROVIDER} sent`,
    ]);
  });

  test.each(['a handle', 'a link'])(
    "is reported to the provider, named by %s, if the customer's mailbox is refused",
    async (how) => {
      const href = lab.link(`http://${REGISTRY_HOST}/ip/127.0.0.0/8`);
      nest(how === 'a link' ? { parentHandle: null, links: [{ rel: 'up', href }] } : {});
      lab.texts.delete(ABUSIX_NAME);
      lab.smtp.refusals.set(CUSTOMER, 550);
      const id = await openCase(`bounced-${how.slice(2)}.example`);
      expect(await notify(id)).toEqual([`${CUSTOMER} failed`, `${PROVIDER} sent`]);
    },
  );

  test("is reported through the customer's form, if that is all that it has", async () => {
    nest({ card: { 'contact-uri': 'https://customer.example/abuse' } });
    expect(await notify(await openCase('form.example'))).toEqual([
      'https://customer.example/abuse manual',
    ]);
  });
});

describe("a registrar's contact", () => {
  function thinRegistry(domain, handler) {
    lab.sites.set('far.example', { routes: { '*': handler } });
    const href = lab.link(`http://far.example/domain/${domain}`);
    registryAnswers(domain, {
      entities: [],
      links: [{ rel: 'related', type: 'application/rdap+json', href }],
    });
  }
  const whole = json({
    ...domainRecord('a.example'),
    entities: registrar({ email: 'desk@far.example' }),
  });

  test('may be a form', async () => {
    registryAnswers('formal.example', {
      entities: registrar({ 'contact-uri': 'https://far.example/abuse' }),
    });
    const id = await openCase('formal.example', { isWholeHost: true });
    expect(await notify(id)).toContain('https://far.example/abuse manual');
  });

  test('that is too slow for a scan still reaches the notice', async () => {
    const waiting = [];
    thinRegistry('slow.example', (visit) => void waiting.push(visit));
    expect((await lookUpRegistration(services, 'slow.example')).data.abuseEmails).toEqual([]);
    const notified = notify(await openCase('slow.example', { isWholeHost: true }));
    await eventually(() => waiting.length === 2);
    waiting.forEach(whole);
    expect(await notified).toContain('desk@far.example sent');
    expect((await lookUpRegistration(services, 'slow.example')).data.registrar).toBe('Far Names');
  });

  test('is asked for again after a failure, which holds up neither a scan nor the host', async () => {
    thinRegistry('down.example', answer(503, {}, ''));
    expect((await lookUpRegistration(services, 'down.example')).outcome).toBe('found');
    const id = await openCase('down.example', { isWholeHost: true });
    await expect(notify(id)).rejects.toThrow('will be tried again');
    expect(await statesOf(id)).toEqual([`${PROVIDER} sent`]);
    thinRegistry('down.example', whole);
    expect(await notify(id, 2)).toEqual([`${PROVIDER} sent`, 'desk@far.example sent']);
  });

  test('is found although an earlier release cached a thin answer', async () => {
    const thin = {
      domain: 'old.example',
      registrar: null,
      createdAt: null,
      expiresAt: null,
      statuses: [],
      abuseEmails: [],
    };
    await remember(
      db,
      { source: 'rdap-domain', subject: 'old.example', freshForMs: 60_000 },
      found(thin),
    );
    thinRegistry('old.example', whole);
    expect((await lookUpRegistration(services, 'old.example')).data).toEqual(thin);
    expect(await notify(await openCase('old.example', { isWholeHost: true }))).toContain(
      'desk@far.example sent',
    );
  });
});

test.each([
  ['no-relay', /SMTP_URL.*554 5\.7\.1 .*Relay access denied/],
  ['own-senders', /MAIL_FROM.*553 5\.7\.1 .*Sender address rejected/],
])(
  'a refusal by the policy %s is shown to the operator alone, and outlasts every try',
  async (policy, fault) => {
    lab.smtp.policy = policy;
    const id = await openCase(`${policy}.example`);
    expect(await notify(id)).toEqual([`${PROVIDER} queued`]);
    const [notice] = await noticesOf(db, id);
    await sendTask(services)({ noticeId: notice.id }, { job: { attempts: 12 } });
    expect(await takeJobs()).toMatchObject([{ identifier: 'send_notice' }]);

    const shown = () =>
      caseHandlers(db, () => services)['GET /api/operator/cases/{id}']({
        params: { id: String(id) },
      });
    expect(await shown()).toMatchObject({
      needs: 'sending',
      events: [{ kind: 'delivery_failed' }],
      notices: [{ state: 'queued', settingsFault: expect.stringMatching(fault) }],
    });
    const forThePublic = [
      await eventsOf(db, id),
      presentNotice(notice, await findCase(db, id), '/eml'),
    ];
    expect(JSON.stringify(forThePublic)).not.toMatch(
      /5\.7\.1|denied|rejected|SMTP_URL|MAIL_FROM|notices@/,
    );

    lab.smtp.policy = null;
    await queueSending(db, notice.id);
    expect(await notify(id)).toEqual([`${PROVIDER} sent`]);
    expect((await shown()).notices).toMatchObject([{ settingsFault: null }]);
    expect(await caseList(db, 'waiting').where({ id })).toEqual([]);
  },
);

test('a notice is a feedback report of three parts, with the screenshot inside its XARF', async () => {
  const id = await openCase('a--b.example', { path: '/a|b' });
  await prepareTask(services)({ caseId: id }, { job: { attempts: 1 } });
  // As an earlier release stored it.
  const stored = JSON.stringify({ url: 'http://a--b.example/a|b', domain: 'a--b.example' });
  await db('notices')
    .where({ case_id: id })
    .update({ xarf: db.raw('xarf || ?::jsonb', [stored]) });
  await runJobs();

  const [{ mail, source }] = lab.smtp.inbox;
  expect(source.match(/(?<=^Content-Type: )[\w/-]+/gm)).toEqual([
    'multipart/report',
    'text/plain',
    'message/feedback-report',
    'application/json',
  ]);
  expect(mail.headers.get('content-type').params['report-type']).toBe('feedback-report');
  expect(mail.headers.get('auto-submitted')).toBe('auto-generated');
  expect(source).toMatch(/\r\nFeedback-Type: xarf\r\nUser-Agent: PhishDown\/\S+\r\nVersion: 1\r\n/);
  const { filename, content, headers } = mail.attachments.at(-1);
  expect([filename, headers.get('content-transfer-encoding')]).toEqual(['xarf.json', 'base64']);
  expect(JSON.parse(content)).not.toHaveProperty('domain');
  expect(JSON.parse(content)).toMatchObject({
    url: 'http://a--b.example/a%7Cb',
    evidence: [{ content_type: 'image/jpeg', payload: SCREENSHOT.toString('base64') }],
  });
});
