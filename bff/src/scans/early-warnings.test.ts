import { scanSchema } from '@phishdown/contract';
import { BAKERY } from '../../lab/sites/honest';
import { eventually } from '../../testing/eventually';
import { listingOf, withList } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { takedownsOf, withTakedowns } from '../../testing/takedown';

const [REVIEWED, APPEALED] = ['paypal-login-verify.example', 'paypal-account-secure.example'];
const LIST = ['orchard.example', REVIEWED, APPEALED];
const NOTHING = { listMatches: [], addressFindings: [] };

const stack = useStack((lab) => ({
  ...withTakedowns(lab, withList(lab, LIST)),
  SCAN_CONCURRENCY: '1',
}));
const { operator } = takedownsOf(stack);
beforeAll(() => listingOf(stack).imported());

/** Starts a scan of a site that holds its answer until `finish` is called. */
async function heldScan(host, options = {}) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  stack.serve(host, {
    '*': ({ response }) =>
      void released.then(() => response.setHeader('content-type', 'text/html').end(BAKERY)),
  });
  const accepted = await stack.submit(stack.lab.link(`http://${host}/`), options);
  const read = async () =>
    scanSchema.parse(await stack.json(`/api/scan/${accepted.id}?key=${accepted.accessKey ?? ''}`));
  return {
    accepted,
    read,
    withFindings: () =>
      eventually(async () => {
        const scan = await read();
        return scan.earlyWarnings.addressFindings.length > 0 && scan;
      }),
    finish: () => (release(), stack.finished(accepted)),
  };
}

test('a pending scan tells of a list match and a bad address, and has no verdict yet', async () => {
  const listed = await heldScan('www.orchard.example');
  await eventually(() => stack.requestsTo('www.orchard.example').length > 0);
  const deceptive = await heldScan('paypal-signin.example', { visibility: 'private' });
  const honest = await heldScan('bakery.example');

  expect(await listed.read()).toMatchObject({
    status: 'pending',
    stage: 'capturing',
    verdict: null,
    maliciousScore: null,
    threatIndicators: [],
    earlyWarnings: { listMatches: [{ entry: 'orchard.example', source: expect.any(String) }] },
  });
  const queued = await deceptive.withFindings();
  expect(queued).toMatchObject({ stage: 'queued', earlyWarnings: { listMatches: [] } });
  expect(queued.earlyWarnings.addressFindings).toContainEqual(
    expect.objectContaining({ group: 'name', description: expect.stringContaining('PayPal') }),
  );
  expect((await stack.get(`/api/scan/${queued.id}`)).status).toBe(404);
  expect((await honest.read()).earlyWarnings).toEqual(NOTHING);
  expect(listed.accepted).not.toHaveProperty('earlyWarnings');

  const ended = await Promise.all([listed, deceptive, honest].map((scan) => scan.finish()));
  expect(ended[0].verdict).toBe('malicious');
  for (const scan of ended) expect(scan).not.toHaveProperty('earlyWarnings');
});

test('an analyst\'s "clean" and an approved appeal each silence the warnings at once', async () => {
  stack.serve(REVIEWED, { '*': BAKERY });
  const earlier = await stack.visit(`http://${REVIEWED}/`);
  const scans = [await heldScan(REVIEWED), await heldScan(APPEALED)];
  for (const scan of scans)
    expect((await scan.withFindings()).earlyWarnings.listMatches).not.toEqual([]);

  await operator.post(`/scans/${earlier.id}/review`, { verdict: 'clean', scope: 'host' });
  const appeal = { url: APPEALED, reason: 'This is our bakery, and it is honest.' };
  const { appealId } = await (await stack.post('/api/appeal', appeal)).json();
  await operator.post(`/appeals/${appealId}/approve`);

  for (const scan of scans) expect((await scan.read()).earlyWarnings).toEqual(NOTHING);
  await Promise.all(scans.map((scan) => scan.finish()));
});
