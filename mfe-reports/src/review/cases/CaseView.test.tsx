import { currentPath, problem, reply } from '@phishdown/sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { at, openCase } from '../../testing/fixtures';
import { bodiesOf, confirm, press, showReview } from '../../testing/review';
import { readScan } from './read-scan';

const approved = { ...openCase, status: 'processing', needs: null, actions: ['retry'] };
const region = (name) => screen.findByRole('region', { name });
const show = (found, routes = {}) =>
  showReview({ 'GET /cases/5': () => reply(200, found), ...routes }, { path: '/review?case=5' });

test('a note is kept through a failure, then shown as text', async () => {
  const found = { ...approved, notes: [] };
  const add = jest
    .fn(({ body }) => {
      found.notes.push({ id: 1, at: at('12:00'), ...JSON.parse(body) });
      return reply(200, found);
    })
    .mockReturnValueOnce(problem(503, 'busy', 'Try later.'));
  show(found, { 'POST /cases/5/notes': add });
  await userEvent.type(await screen.findByLabelText('New Note'), ' <b>Rang</b> ');
  await press('Add Note');
  expect(await screen.findByRole('alert')).toHaveTextContent('The note was not saved');
  await press('Add Note');
  await waitFor(() => expect(screen.getByLabelText('New Note')).toHaveValue(''));
  expect(await region('Notes')).toHaveTextContent('Mar 4, 2026 12:00<b>Rang</b>');
});

test('each page is shown as up or down, and none as a link', async () => {
  const pages = [
    { url: 'https://bad.example/a', isUp: true },
    { url: 'https://bad.example/b', isUp: false },
  ];
  show({ ...approved, pages });
  const panel = await region('Pages');
  expect(panel).toHaveTextContent(/example\/aUp.*example\/bDown/);
  expect(panel.querySelector('a')).toBeNull();
});

test('the evidence is a download', async () => {
  show(approved);
  const link = await screen.findByRole('link', { name: 'Download Evidence' });
  expect(link).toHaveAttribute('href', '/api/operator/cases/5/bundle.zip');
  expect(link).toHaveAttribute('download');
});

test('a screenshot that fails says so, and is asked for again', async () => {
  show(approved);
  fireEvent.error(await screen.findByAltText(/^Screenshot/));
  expect(screen.getByRole('alert')).toHaveTextContent('The screenshot could not be loaded');
  await press('Retry');
  expect(screen.getByAltText(/^Screenshot/)).toBeVisible();
});

test('a site that the checks cannot judge is marked as down', async () => {
  const found = { ...approved, needs: 'looking', actions: ['complete'] };
  const complete = () =>
    reply(200, Object.assign(found, { status: 'completed', needs: null, actions: [] }));
  show(found, { 'POST /cases/5/complete': complete });
  expect(await screen.findByText('Needs a look')).toBeVisible();
  await press('Mark as Down');
  await confirm('Mark as Down');
  expect(await screen.findByText('COMPLETED')).toBeVisible();
});

test('a merged case says so, and its actions go to the case that it joined', async () => {
  const retry = jest.fn(() => reply(200, approved));
  show({ ...approved, id: 2 }, { 'POST /cases/2/retry': retry });
  expect(await screen.findByText('Case #5 was merged into case #2')).toBeVisible();
  await press('Retry Sending');
  await confirm('Retry Sending');
  expect(retry).toHaveBeenCalledTimes(1);
});

describe('opening a case from a scan', () => {
  test.each([
    [' 12 ', { id: 12 }],
    ['#12', { id: 12 }],
    ['https://phishdown.example/scan/12/?key=a%2Bb#top', { id: 12, accessKey: 'a+b' }],
    ['localhost:3000/scan-loading/12', { id: 12 }],
    ['0', null],
    ['PD-2026-000123', null],
    ['https://bad.example/login/12', null],
  ])('"%s" reads as %j', (typed, scan) => {
    expect(readScan(typed)).toEqual(scan);
  });

  test('says what is no scan, and goes to the case of one that is', async () => {
    const open = jest.fn(() => reply(200, openCase));
    showReview({ 'POST /cases': open });
    await press('Open a Case');
    await userEvent.keyboard('jar{Enter}');
    expect(screen.getByRole('alert')).toHaveTextContent('That names no scan');
    await userEvent.keyboard('/scan/7?key=k1{Enter}');
    await region('Evidence');
    expect(bodiesOf(open)).toEqual([{ scanId: 7, accessKey: 'k1' }]);
    expect(currentPath()).toBe('/review?section=cases&case=5');
  });
});
