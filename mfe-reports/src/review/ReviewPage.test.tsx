import { advance, currentPath, problem, reply } from '@phishdown/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { at, openCase, summary } from '../testing/fixtures';
import { bodiesOf, confirm, page, press, showReview, WAITING } from '../testing/review';

const signIn = async (key) =>
  userEvent.type(await screen.findByLabelText(/Operator Token/), `${key}{Enter}`);
const show = (routes = {}, role = 'analyst') =>
  showReview(routes, { path: '/review?section=cases', role });

test('signed out, it asks for a key and for no data, and then opens where it was', async () => {
  show({}, null);
  expect(await screen.findByRole('heading', { name: 'Operator Review' })).toBeVisible();
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(['/api/session']);
  await signIn('analyst');
  expect(await screen.findByRole('region', { name: 'Cases' })).toBeVisible();
});

test("a scanner's key is told that it needs more", async () => {
  show({}, 'scanner');
  expect(await screen.findByText(/role is/)).toHaveTextContent(/scanner.*needs analyst/);
});

test("a list's last import shows its format, and the lines that were not understood as text", async () => {
  const skipped = [
    {
      reason: 'It is no address.',
      isUnderstood: false,
      count: 1200,
      examples: [{ position: 4, text: '<b>junk</b>' }],
    },
  ];
  const reading = {
    format: 'hosts',
    entries: 1,
    repeats: 0,
    heldBack: 0,
    samples: ['bad.example'],
    heldSamples: [],
    skipped,
  };
  const status = {
    name: 'ours.txt',
    homepage: null,
    licence: null,
    isPublished: true,
    entries: 0,
    skipped: 0,
    heldBack: 0,
    currentAt: null,
    error: 'Mostly junk.',
  };
  const lastImport = {
    at: '2026-01-02T03:04:05.000Z',
    refusal: 'Mostly junk.',
    command: 'force it',
    reading,
  };
  show({ 'GET /lists': () => reply(200, { lists: [{ ...status, lastImport }] }) });
  await screen.findByRole('region', { name: 'Cases' });
  await press('Lists', 'link');
  expect(await screen.findByText('<b>junk</b>')).toBeVisible();
  expect(screen.getAllByText(/ours.txt|Mostly junk/)).toHaveLength(2);
  expect(screen.getByRole('region', { name: 'Lists' })).toHaveTextContent(
    /ours.txt.*Mostly junk.*refused.*run force it.*a hosts file.*bad.example.*1,200 skipped.*line 4/,
  );
});

test('a session that ends during a decision leads to the form, and back to the typed reason', async () => {
  const reject = jest.fn(() => reply(200, openCase));
  const { session } = show({ 'POST /cases/5/reject': reject });
  await press(/Case #5/, 'link');
  await press('Reject');
  await userEvent.type(screen.getByLabelText('Reason'), 'A bakery');
  session.member = null;
  await confirm('Reject');
  await signIn('analyst');
  await screen.findByRole('dialog');
  await confirm('Reject');
  expect(bodiesOf(reject)).toEqual([{ reason: 'A bakery' }]);
});

test('the record names the key behind each action, as text', async () => {
  const action = { id: 1, at: at('12:00'), action: 'reject case', subject: '5', note: null };
  show({ 'GET /actions?offset=0': page([{ ...action, actor: '<b>Ann</b>', client: '::1' }]) });
  await press('Record', 'link');
  expect(await screen.findByRole('listitem')).toHaveTextContent('by <b>Ann</b> from ::1');
});

test('cases are paged, and timed against the promise', async () => {
  const aged = (id, hours) => ({
    ...summary,
    id,
    createdAt: new Date(Date.now() - hours * 3_600_000).toISOString(),
  });
  show({
    [WAITING]: page([aged(1, 26.5)], 51),
    'GET /cases?view=waiting&offset=50': page([aged(2, 3.5)], 51),
  });
  expect(await screen.findByText('Overdue by 2 h')).toBeVisible();
  await press('Next items');
  expect(await screen.findByText('20 h left of 24')).toBeVisible();
  expect(currentPath()).toContain('offset=50');
  expect(screen.getByRole('button', { name: 'Next items' })).toHaveAttribute(
    'aria-disabled',
    'true',
  );
});

test('a case shows its evidence, and is rejected only with a reason', async () => {
  let current = openCase;
  const reject = jest.fn(() =>
    reply(200, (current = { ...openCase, status: 'rejected', needs: null, actions: [] })),
  );
  show({ 'GET /cases/5': () => reply(200, current), 'POST /cases/5/reject': reject });
  await press(/Case #5/, 'link');
  expect(await screen.findByAltText('Screenshot of the reported page')).toHaveAttribute(
    'src',
    `/api/operator/cases/5/screenshot?sha256=${openCase.evidence.screenshotSha256}`,
  );
  expect(screen.getByRole('region', { name: 'Evidence' })).toHaveTextContent(
    'It asks for a password.',
  );
  expect(screen.queryByRole('button', { name: 'Retry Sending' })).toBeNull();
  await press('Reject');
  await confirm('Reject');
  expect(reject).not.toHaveBeenCalled();
  await userEvent.type(screen.getByLabelText('Reason'), 'A bakery');
  await confirm('Reject');
  expect(await screen.findByText('REJECTED')).toBeVisible();
  expect(reject.mock.calls[0][0].body).toBe('{"reason":"A bakery"}');
});

test('a decision that the server refuses stays open, with the cause', async () => {
  show({ 'POST /cases/5/notices/3/sent': () => problem(409, 'conflict', 'It was sent already.') });
  await press(/Case #5/, 'link');
  await press('Mark Sent by Hand');
  await confirm('Mark Sent by Hand');
  expect(await screen.findByRole('alert')).toHaveTextContent('409: It was sent already.');
});

test('a held entry can be listed again', async () => {
  const held = [
    {
      id: 9,
      target: 'again.example',
      source: 'PhishDown',
      reason: 'Convicted after an appeal.',
      scanId: 8,
      needsDecision: true,
      heldAt: at('10:00'),
    },
  ];
  show({
    'GET /held?offset=0': () => page(held)(),
    'POST /held/9/relist': () => page(held.splice(0))(),
  });
  await press('Held Back', 'link');
  await press('List Again');
  await confirm('List Again');
  expect(await screen.findByText('Nothing here yet')).toBeVisible();
});

describe('refreshing', () => {
  const down = () => problem(503, 'busy', 'Try later.');

  async function showSignedIn() {
    jest.useFakeTimers();
    const overview = jest.fn(() =>
      reply(200, { cases: 1, appeals: 0, held: 0, canSendMail: true }),
    );
    const cases = jest.fn(page([summary]));
    show({ 'GET /overview': overview, [WAITING]: cases });
    for (const ms of [1, 1, 1]) await advance(ms);
    return { overview, cases };
  }

  test.each([[['overview']], [['cases']], [['overview', 'cases']]])(
    'a failure of %p gives one warning, which the next refresh ends',
    async (failing) => {
      const api = await showSignedIn();
      for (const name of failing) api[name].mockImplementationOnce(down);
      await advance(30_100);
      expect(screen.getByRole('alert')).toHaveTextContent('This may be out of date503: Try later.');
      expect(screen.getByRole('link', { name: /Case #5/ })).toBeVisible();
      await advance(30_100);
      expect(screen.queryByRole('alert')).toBeNull();
    },
  );

  test.each([401, 429])('stops at a %i', async (status) => {
    const { cases } = await showSignedIn();
    cases.mockReturnValueOnce(problem(status, 'refused', 'No.'));
    await advance(120_000);
    expect(cases).toHaveBeenCalledTimes(2);
  });

  test('Retry asks again for all that is shown', async () => {
    const api = await showSignedIn();
    for (const answer of Object.values(api)) answer.mockImplementationOnce(down);
    await advance(30_100);
    fireEvent.click(screen.getByRole('button', { name: 'Retry' }));
    await advance(10);
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('a case that does not exist is asked for once', async () => {
    const { cases } = await showSignedIn();
    cases.mockImplementation(page([{ ...summary, id: 6 }]));
    await advance(30_100);
    fireEvent.click(screen.getByRole('link', { name: /Case #6/ }));
    await advance(10_000);
    expect(fetch.mock.calls.filter(([url]) => url.endsWith('/cases/6'))).toHaveLength(1);
  });
});

test('an empty section speaks only for itself', async () => {
  show({ [WAITING]: page([]) });
  expect(await screen.findByText('Nothing is waiting in Cases')).toBeVisible();
});
