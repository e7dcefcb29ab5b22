import { eventually } from '../../testing/eventually';
import { runJob, settled } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../testing/takedown';

const stack = useStack(withTakedowns);
const { report, file, caseIdOf } = takedownsOf(stack);
const DELETED_SCAN = 999_999;

/** Leaves a job as one that has failed every try. */
const addSpentJob = (task, payload) =>
  stack.db.transaction(async (trx) => {
    const { rows } = await trx.raw(
      'select id from graphile_worker.add_job(?, ?::json, max_attempts => 4)',
      [task, JSON.stringify(payload)],
    );
    await trx.raw(
      "select graphile_worker.reschedule_jobs(array[?::bigint], attempts => 4, run_at => now() + '1 day')",
      [rows[0].id],
    );
  });

test('a scan whose job has used up its tries still ends, and other such jobs show in the metrics', async () => {
  const [{ id }] = await stack
    .db('scans')
    .insert({ url: 'https://bakery.example/', host: 'bakery.example' })
    .returning('id');
  await addSpentJob('send_update', { subscriptionId: 0, text: '' });
  await addSpentJob('scan', { scanId: id, account: null });
  await runJob(stack, 'revive_jobs');

  expect(await stack.finished({ id })).toMatchObject({
    status: 'failed',
    cause: { code: 'internal_error' },
  });
  const metrics = await stack.get('/metrics', {
    headers: { authorization: `Bearer ${OPERATOR_TOKEN}` },
  });
  expect((await metrics.text()).match(/^phishdown_jobs_failing.*/gm)).toEqual([
    'phishdown_jobs_failing{task="send_update"} 1',
  ]);
});

test('a scan is still indexed whole when the bucket was away for all the tries of that job', async () => {
  const { id } = await stack.visit('https://bakery.example/outage');
  await settled(stack);
  const factsOf = () => stack.json(`/api/scan/${id}/facts`);
  const facts = await factsOf();
  await stack.db('search_scans').where({ scan_id: id }).update({ facts: '[]' });
  // No bucket is set, so the store fails as it does in an outage.
  await stack.db.raw(`create table kept as select sha256, gzipped from artifacts;
    update artifacts set gzipped = null, is_in_bucket = true`);
  await stack.db.raw("select graphile_worker.add_job('index_scan', ?::json, max_attempts => 1)", [
    JSON.stringify({ scanId: id }),
  ]);
  await settled(stack);
  await stack.db.raw(`update artifacts set gzipped = kept.gzipped, is_in_bucket = false
    from kept where kept.sha256 = artifacts.sha256; drop table kept`);
  expect(await factsOf()).not.toEqual(facts);

  await runJob(stack, 'revive_jobs');
  expect(await factsOf()).toEqual(facts);
});

test('a case whose check was held up until its scan had gone is checked again', async () => {
  const caseId = await caseIdOf(await report('https://bakery.example/a'));
  await stack.db('cases').update({ last_checked_at: null });
  await addSpentJob('judge_check', { caseId, scanId: DELETED_SCAN });
  await runJob(stack, 'revive_jobs');
  expect((await stack.db('cases').where({ id: caseId }).first()).last_checked_at).not.toBeNull();
});

test('a report that was held up likewise still gets its case', async () => {
  const filed = await file({ url: stack.lab.link('https://bakery.example/b') });
  await settled(stack);
  const [{ id }] = await stack
    .db('reports')
    .where({ report_id: filed.reportId })
    .update({ case_id: null })
    .returning('id');
  await addSpentJob('verify_report', { reportId: id, scanId: DELETED_SCAN });
  await runJob(stack, 'revive_jobs');
  expect(await eventually(() => caseIdOf(filed))).toBeGreaterThan(0);
});
