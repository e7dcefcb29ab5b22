import { focusManager, useQuery } from '@tanstack/react-query';
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { useApi } from '../host/context';
import { expose } from '../host/expose';
import { fakeSession, mockApi, problem, renderRemote, reply } from '../testing';
import { SignOutButton } from './SignOutButton';
import { TeamOnly } from './TeamOnly';
import { UNSENT_WORK_PREFIX } from './unsent-work';

function Fetched({ path }) {
  const api = useApi();
  const { data, refetch } = useQuery({ queryKey: [path], queryFn: () => api.text(path) });
  return <button onClick={() => refetch()}>{data ?? 'Nothing'}</button>;
}

function Draft() {
  const [text, setText] = useState('');
  return <input aria-label="Draft" value={text} onChange={(e) => setText(e.target.value)} />;
}

const Page = () => (
  <>
    <Fetched path="/quota" />
    <SignOutButton />
    <TeamOnly role="analyst">
      <Fetched path="/secret" />
      <Draft />
    </TeamOnly>
  </>
);

function show(role, routes = {}) {
  const session = fakeSession(role);
  const secret = jest.fn(session.guard(() => reply(200, `Secret of ${session.member.name}`)));
  mockApi({
    ...session.routes,
    'GET /quota': () => reply(200, `Quota of ${session.member?.name ?? 'a visitor'}`),
    'GET /secret': secret,
    ...routes,
  });
  return { session, secret, ...renderRemote(expose(Page, { hostVersion: 1 })) };
}

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const signIn = async (key) =>
  userEvent.type(await screen.findByLabelText(/API Key/), `${key}{Enter}`);

test('signing in opens the page, and drops what was cached for the visitor', async () => {
  const { secret } = show(null);
  await screen.findByText('Quota of a visitor');
  expect(secret).not.toHaveBeenCalled();
  await signIn(' admin ');
  expect(await screen.findByText('Secret of The admin')).toBeVisible();
  expect(await screen.findByText('Quota of The admin')).toBeVisible();
});

test.each([
  ['Wrong token or key', problem(401, 'no_key', 'No.')],
  ['Too many attemptsWait.', problem(429, 'rate_limited', 'Wait.')],
  ['503: Busy.', problem(503, 'busy', 'Busy.')],
  ['did not keep the cookie', reply(200, { member: { name: 'Ann', role: 'admin' } })],
])('a sign-in that fails says "%s"', async (text, answer) => {
  show(null, { 'POST /api/session': () => answer });
  await signIn('key');
  expect(await screen.findByRole('alert')).toHaveTextContent(text);
});

test('a role that is too low is named, and another key can be used', async () => {
  const { secret } = show('scanner');
  expect(await screen.findByText(/role is/)).toHaveTextContent(/scanner.*needs analyst/);
  expect(secret).not.toHaveBeenCalled();
  await press('Use Another Key');
  await signIn('analyst');
  expect(await screen.findByText('Secret of The analyst')).toBeVisible();
});

test('signing out drops data and unsent work, and asks for nothing that would be refused', async () => {
  const { secret } = show('analyst');
  await userEvent.type(await screen.findByLabelText('Draft'), 'Dear host');
  sessionStorage.setItem(`${UNSENT_WORK_PREFIX}note.5`, '"Rang them"');
  await press('Sign Out');
  await screen.findByText('Quota of a visitor');
  expect(secret).toHaveBeenCalledTimes(1);
  expect(sessionStorage).toHaveLength(0);
  expect(screen.queryByRole('alert')).toBeNull();
  await signIn('admin');
  expect(await screen.findByText('Secret of The admin')).toBeVisible();
  expect(screen.getByLabelText('Draft')).toHaveValue('');
});

test('a sign-out that fails says that the session goes on', async () => {
  const { host } = show('admin', { 'POST /api/session/end': () => problem(503, 'busy', 'No.') });
  await screen.findByText('Secret of The admin');
  await press('Sign Out');
  await waitFor(() => expect(host.toast.mock.calls[0][0].title).toBe('You Are Still Signed In'));
  expect(screen.getByText('Secret of The admin')).toBeVisible();
});

test.each(['analyst', 'admin'])(
  'a session that ends in use hides the page, and %s goes on with what was typed',
  async (key) => {
    const { session } = show('analyst');
    await userEvent.type(await screen.findByLabelText('Draft'), 'Dear host');
    session.member = null;
    await press('Secret of The analyst');
    expect(await screen.findByRole('alert')).toHaveTextContent('Your session has ended');
    expect(screen.getByLabelText('Draft')).not.toBeVisible();
    await signIn(key);
    expect(await screen.findByRole('button', { name: `Secret of The ${key}` })).toBeVisible();
    expect(screen.getByLabelText('Draft')).toHaveValue('Dear host');
  },
);

test('a change of key in another tab is followed on coming back', async () => {
  const { session } = show('analyst');
  await screen.findByText('Secret of The analyst');
  session.member = { name: 'Bo', role: 'admin' };
  act(() => focusManager.onFocus());
  expect(await screen.findByText('Secret of Bo')).toBeVisible();
});

test('when the session cannot be checked, a team page says so and tries again', async () => {
  const check = jest
    .fn(() => reply(200, { member: null }))
    .mockReturnValueOnce(problem(503, 'busy', 'Busy.'));
  show(null, { 'GET /api/session': check });
  expect(await screen.findByRole('alert')).toHaveTextContent('503: Busy.');
  await press('Retry');
  expect(await screen.findByLabelText(/API Key/)).toBeVisible();
});
