// Once a release's dump is loaded, these tests know no table of the product's: tables may change.
import { startLab } from '../lab/lab';
import { startProduct } from '../lab/product';
import { screenshotIn } from '../lab/services/smtp';
import { createDatabase } from '../testing/database';
import { Client, runCommand } from './client';
import { loadRelease, recordingOf } from './data/load';
import { drainQueue, runTask } from './data/queue';
import { reportPath, scanPath } from './data/recording';
import { readReplies } from './data/replies';
import { CHAT_ID, ECHOED_SECRET, NEWCOMER, populate, PRIVATE_PATH, SUBSCRIBER } from './data/world';
import { recordedReleases } from './releases';
import { sha256 } from './sha256';

/** Scans that were still waiting for the vendors, who find nothing wrong with them. */
const REPLAYED = ['cloaked.example', 'redirects.example', 'framed.example', 'echo.example'];

describe.each(recordedReleases())('the database of release %s', (release) => {
  const recording = recordingOf(release);
  let lab, database, settings, recorded, web, worker, visitor, operator;

  /** A worker changes the data, so each block below has a copy of its own. */
  function useRelease() {
    beforeAll(async () => {
      [lab, database] = await Promise.all([startLab(), createDatabase()]);
      settings = { ...populate(lab), DATABASE_URL: database.url };
      recorded = await loadRelease(release, database.url, lab);
      web = await startProduct(settings, 'web');
      visitor = new Client(web.url);
      operator = new Client(web.url, recording.operatorToken);
    });
    afterAll(async () => {
      await Promise.all([web?.stop(), worker?.stop()]);
      await Promise.all([lab?.close(), database?.drop()]);
    });
  }

  const byPath = (replies) =>
    Object.fromEntries(replies.map((reply) => [`${reply.reader} ${reply.path}`, reply]));
  /** Asks again what the release was asked. `toMatchObject` then allows new fields. */
  async function askAgain(isWanted) {
    const before = recorded.filter(isWanted);
    if (before.length === 0) throw new Error('No such reply was recorded.');
    return [byPath(await readReplies({ visitor, operator }, before)), byPath(before)];
  }
  const isCapture = ({ path }) => /\/(?:screenshot|dom)\b|\.eml\b/.test(path);
  const scanOn = (host) => visitor.json(scanPath(recording.scans[host]));
  const recordedScanOn = (host) =>
    recorded.find(({ path }) => path === scanPath(recording.scans[host])).body;
  const reportOn = (host) => visitor.json(reportPath(recording.reports[host]));

  describe('before a worker starts', () => {
    useRelease();

    test.each([
      ['scans', /^\/api\/scan\//],
      ['reports and subscriptions', /^\/api\/(?:report|updates)\b/],
      ['appeals', /^\/api\/appeal\//],
      ["the operator's pages", /^\/api\/operator\//],
      ['the feed and all else', /^(?!\/api\/(?:scan|report|updates|appeal|operator)\b)/],
    ])('%s read as they did', async (_what, pattern) => {
      const [now, before] = await askAgain(({ path }) => pattern.test(path));
      expect(now).toMatchObject(before);
    });

    test('the trend holds its detections, whichever side of midnight they fall', async () => {
      const { trend, threatsThisWeek } = await visitor.json('/api/stats');
      const total = trend.reduce((sum, { threats }) => sum + threats, 0);
      expect(total).toBeGreaterThanOrEqual(threatsThisWeek);
    });

    test('no new field gives a secret away', async () => {
      const { id } = recording.reports['private-report.example'];
      expect(await visitor.text(reportPath({ id }))).toContain('private-report.example');
      expect(await visitor.text(reportPath({ id }))).not.toContain(PRIVATE_PATH);
      expect((await reportOn('update-waits.example')).submitterEmail).toContain('***');
      expect(JSON.stringify(await reportOn('update-waits.example'))).not.toContain(SUBSCRIBER);
      expect(JSON.stringify(await scanOn('echo.example'))).toContain('***');
      expect(JSON.stringify(await scanOn('echo.example'))).not.toContain(ECHOED_SECRET);
    });

    test("the command line has the operator's token and the remotes' history", async () => {
      expect(await runCommand(['token'], settings)).toBe(recording.operatorToken);
      expect(await runCommand(['remote', 'list'], settings)).toBe(recording.remotes);
    });
  });

  describe('once a worker has run the queued jobs', () => {
    useRelease();
    const mailTo = (address) =>
      lab.smtp.inbox.filter(({ to }) => to.includes(address)).map(({ mail }) => mail);
    const noticesAbout = (host) =>
      lab.smtp.inbox.filter(({ mail }) => mail.subject.includes(` ${host.replace('.', '[.]')}`));
    const isListed = async (url) => (await visitor.json(`/api/check?url=${url}`)).listed;
    async function caseOn(host) {
      const { items } = await operator.json('/api/operator/cases?view=all');
      const { id } = items.find((open) => open.host.name === host);
      return operator.json(`/api/operator/cases/${id}`);
    }

    beforeAll(async () => {
      // The lab delivers only to a chat that has written to it.
      lab.telegram.write(CHAT_ID, 'Hello');
      worker = await startProduct(settings, 'worker');
      await drainQueue(database.db);
      await runTask(database.db, 'review_own_entries');
      await runTask(database.db, 'forget_expired');
    }, 120_000);

    test('a remote can be rolled back to an earlier release', async () => {
      expect(await runCommand(['remote', 'rollback', 'scanner'], settings)).toContain('/v1/');
    });

    test('its public scans can be searched, and hold no secret there', async () => {
      const { id } = await scanOn('echo.example');
      const { items } = await visitor.json('/api/search?limit=100');
      expect(items.map((item) => item.id)).toContain(id);
      expect((await visitor.json('/api/search?q=echo.example')).total).toBeGreaterThan(0);
      expect(await visitor.text(`/api/scan/${id}/facts`)).not.toContain(ECHOED_SECRET);
      const everything = await operator.text('/api/search.csv');
      expect(everything).not.toContain(ECHOED_SECRET);
      expect(everything).not.toContain(PRIVATE_PATH);
    });

    test("a visitor's scan is completed", async () => {
      const scan = await scanOn('scan-waits.example');
      expect(scan).toMatchObject({ status: 'completed', verdict: 'malicious' });
      expect((await visitor.get(scan.screenshotUrl)).status).toBe(200);
    });

    test.each(REPLAYED)(
      'late vendor answers leave the findings on %s as they were',
      async (host) => {
        const [before, now] = [recordedScanOn(host), await scanOn(host)];
        expect(before.virusTotalData).toBeNull();
        expect(now).toMatchObject({
          ...before,
          rulesetVersion: expect.any(String),
          sources: expect.not.arrayContaining([expect.objectContaining({ outcome: 'running' })]),
          urlscanId: expect.any(String),
          urlscanUrl: expect.any(String),
          virusTotalData: { positives: 0, total: 90 },
        });
      },
    );

    test('a late vendor answer can raise a score', async () => {
      const host = 'flagged-late.example';
      const scan = await scanOn(host);
      expect(scan.virusTotalData.positives).toBe(9);
      expect(scan.maliciousScore).toBeGreaterThan(recordedScanOn(host).maliciousScore);
    });

    test.each(['listing-waits.example', 'root-scan-waits.example', 'root-verdict-waits.example'])(
      '%s is listed as a whole host',
      async (host) => {
        const { matches } = await visitor.json(`/api/check?url=${host}`);
        expect(matches).toMatchObject([{ entry: host, scanId: recording.scans[host].id }]);
      },
    );

    test('rechecks renew the entries that are still malicious, and no other', async () => {
      const hosts = ['recheck-scan-waits', 'recheck-verdict-waits', 'mended'];
      const listed = await Promise.all(hosts.map((name) => isListed(`${name}.example`)));
      expect(listed).toEqual([true, true, false]);
    });

    test('imported lists and approved appeals still hold', async () => {
      const hosts = ['listed', 'popular', 'appeal-delisted', 'appeal-approved'];
      const listed = await Promise.all(hosts.map((name) => isListed(`${name}.example`)));
      expect(listed).toEqual([true, false, false, false]);
    });

    test.each([
      'report-scan-waits.example',
      'report-root-scan-waits.example',
      'report-verdict-waits.example',
      'notices-wait.example',
      'mail-waits.example',
    ])(
      'the report on %s has a case, and its notices are mailed with the evidence',
      async (host) => {
        expect(await reportOn(host)).toMatchObject({
          status: 'submitted',
          notices: [{ state: 'sent' }, { state: 'sent' }],
        });
        const { screenshotSha256 } = (await caseOn(host)).evidence;
        const mailed = noticesAbout(host).map(({ to, mail }) => [
          to[0],
          sha256(screenshotIn(mail)),
        ]);
        expect(mailed.sort()).toEqual([
          ['abuse@hosting.example', screenshotSha256],
          ['abuse@registrar.example', screenshotSha256],
        ]);
      },
    );

    test.each([
      'check-waits.example',
      'check-scan-waits.example',
      'check-root-scan-waits.example',
      'check-verdict-waits.example',
    ])('the check finds %s still up, and no notice goes out twice', async (host) => {
      const { status, events, nextCheckAt } = await reportOn(host);
      expect([status, events.at(-1).kind]).toEqual(['processing', 'still_up']);
      expect(Date.parse(nextCheckAt)).toBeGreaterThan(Date.now());
      expect(noticesAbout(host)).toEqual([]);
    });

    test('an update reaches its subscribers by mail and by chat', () => {
      const update = expect.stringContaining('The operator closed the case: Nothing wrong here.');
      expect(mailTo(SUBSCRIBER)).toMatchObject([{ text: update }]);
      expect(lab.telegram.messages).toContainEqual({ chatId: CHAT_ID, text: update });
    });

    test('a new subscriber is mailed a link that confirms', async () => {
      const [token] = mailTo(NEWCOMER)[0].text.match(/(?<=\/updates\/)[\w-]+/);
      expect(await visitor.post(`/api/updates/${token}/confirm`)).toMatchObject({
        waiting: [],
        following: [recording.reports['pending.example'].id],
      });
    });

    test('screenshots, DOMs and drafts are the same, and private ones need their key', async () => {
      const unscanned = scanPath(recording.scans['scan-waits.example'], '/');
      const [now, before] = await askAgain(
        (reply) => isCapture(reply) && !reply.path.startsWith(unscanned),
      );
      expect(now).toMatchObject(before);
    });

    test('scans and cases that no job concerned read as they did', async () => {
      const replayed = [...REPLAYED, 'flagged-late.example'];
      const isAtRest = ({ host }) => !/-waits?\./.test(host.name) && !replayed.includes(host.name);
      const [now, before] = await askAgain(({ body }) => body.host && isAtRest(body));
      expect(now).toMatchObject(before);
    });
  });
});
