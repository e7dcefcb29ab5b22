import fc from 'fast-check';
import { BAKERY } from '../../../lab/sites/honest';
import { listingOf, settled } from '../../../testing/lists';
import { holds } from '../../../testing/property';
import { useStack } from '../../../testing/stack';
import { COMMAND_LINE } from '../../access/actions';
import { addEntry, removeEntries } from '../../listing/entries';
import { customList, registerSource } from '../../listing/sources';
import { findEvidence, findScan, insertScans } from '../../scans/record/store';
import { completeScan } from '../../scans/run/ending';
import { giveVerdict, undoVerdict } from './actions';
import { lapseTasks } from './lapse';
import { subjectOf } from './plan';
import { ruleOnNewScan } from './rule-on-scan';

const stack = useStack();
const { isListed } = listingOf(stack);
const services = { subscriptions: [], ruleOn: ruleOnNewScan, schedule: { checkSeconds: [60] } };
const PAGES = ['/a', '/b'];

let template, sourceId;
beforeAll(async () => {
  stack.serve('template.example', { '*': BAKERY });
  const { id } = await stack.visit('http://template.example/page');
  await settled(stack);
  template = { scan: await findScan(stack.db, id), evidence: await findEvidence(stack.db, id) };
  const list = customList('list.txt');
  await registerSource(stack.db, list, false);
  sourceId = (await stack.db('list_sources').where({ key: list.key }).first()).id;
});

/** Completes a scan of a harmless page from a real one's record, which spares a visit for each step. */
async function scanOf(host, path) {
  const json = JSON.stringify(template)
    .replaceAll('template.example', host)
    .replaceAll('/page"', `${path}"`);
  const { scan, evidence } = JSON.parse(json);
  const { url, user_agent, referrer, visibility, requested_by } = scan;
  const [pending] = await insertScans(stack.db, [
    { url, host, user_agent, referrer, visibility, requested_by, purpose: null, wrappers: null },
  ]);
  const { verdict, malicious_score, threat_level, threat_indicators, domain_info, results } = scan;
  const outcome = {
    verdict,
    malicious_score,
    threat_level,
    threat_indicators,
    domain_info,
    results,
    cause: null,
    virus_total_data: null,
  };
  await stack.db.transaction((trx) =>
    completeScan(trx, services, pending, { outcome, evidence, pages: [] }),
  );
  return findScan(stack.db, pending.id);
}

async function give(scan, verdict, scope) {
  const subject = await subjectOf(stack.db, scan);
  return (await giveVerdict(stack.db, services, COMMAND_LINE, subject, { verdict, scope })).review;
}

const stateOf = async (host) => ({
  scans: await stack
    .db('scans')
    .where({ host })
    .orderBy('id')
    .select('verdict', 'results', 'review'),
  feed: await stack
    .db('phishing_domains')
    .where({ domain: host })
    .select('source', 'date_detected', 'confidence', 'report_count', 'scan_id'),
  detections: await stack.db('detections').where({ host, is_overruled: false }).orderBy('scan_id'),
  queue: await stack.db('suspects').where({ site: host }).orderBy('id'),
});

const path = fc.constantFrom(...PAGES);
const wanted = {
  path,
  verdict: fc.constantFrom('malicious', 'clean'),
  scope: fc.constantFrom('page', 'host'),
};
const steps = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('review'), ...wanted }) },
    fc.record({ kind: fc.constantFrom('undo', 'lapse'), pick: fc.nat() }),
    fc.record({ kind: fc.constant('rescan'), path }),
    fc.record({ kind: fc.constant('import'), isOnList: fc.boolean() }),
  ),
  { minLength: 3, maxLength: 8 },
);

test('after any steps, the narrowest and newest verdict rules, and one more can be undone without a trace', async () => {
  let runs = 0;
  const property = fc.asyncProperty(steps, fc.record(wanted), async (sequence, last) => {
    const host = `run${++runs}.example`;
    let [standing, isOnList] = [[], false];
    const onHost = () => standing.findLast(({ scope }) => scope === 'host');
    const winnerOn = (page) =>
      standing.findLast(({ scope, path }) => scope === 'page' && path === page) ?? onHost();
    const isListedUnder = (winner) => (winner ? winner.verdict === 'malicious' : isOnList);
    async function expectRescan(page) {
      const [{ verdict, review }, winner] = [await scanOf(host, page), winnerOn(page)];
      expect([verdict, review?.id]).toEqual([winner?.verdict ?? 'clean', winner?.id]);
    }

    for (const step of sequence) {
      const picked = standing[step.pick % standing.length];
      if (step.kind === 'review') {
        const { id } = await give(await scanOf(host, step.path), step.verdict, step.scope);
        standing.push({ ...step, id });
      } else if (step.kind === 'rescan') {
        await expectRescan(step.path);
      } else if (step.kind === 'import') {
        isOnList = step.isOnList;
        await stack.db.transaction((trx) =>
          isOnList ? addEntry(trx, sourceId, host) : removeEntries(trx, sourceId, [host]),
        );
      } else if (step.kind === 'undo' && picked) {
        await undoVerdict(stack.db, services, COMMAND_LINE, picked.id);
        standing = standing.filter((review) => review !== picked);
      } else if (picked?.verdict === 'clean') {
        await stack.db('reviews').where({ id: picked.id }).update({ lapses_at: new Date() });
        await lapseTasks(stack.db).lapse_old_reviews();
        standing = standing.filter((review) => review !== picked);
      }
      for (const page of PAGES)
        expect(await isListed(host + page)).toBe(isListedUnder(winnerOn(page)));
      expect((await stateOf(host)).feed.length > 0).toBe(isListedUnder(onHost()));
    }

    const scan = await scanOf(host, last.path);
    await scanOf(host, last.path);
    const before = await stateOf(host);
    const { id } = await give(scan, last.verdict, last.scope);
    await undoVerdict(stack.db, services, COMMAND_LINE, id);
    const after = await stateOf(host);
    // These scans have no subscribers, so the two newest had no detection to begin with.
    after.detections = after.detections.filter(({ scan_id }) => scan_id < scan.id);
    expect(after).toEqual(before);
  });
  await holds(property, 25);
});
