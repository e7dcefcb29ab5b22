import { fakeSession, mockApi, renderRemote, reply } from '@phishdown/sdk/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ReviewPage from '../exposed/ReviewPage';
import { drafts, openCase, queued, summary } from './fixtures';

export const WAITING = 'GET /cases?view=waiting&offset=0';
export const QUEUE = 'GET /queue?offset=0';

export const page =
  (items, total = items.length) =>
  () =>
    reply(200, { total, items });
export const press = async (name, role = 'button') =>
  userEvent.click(await screen.findByRole(role, { name }));
export const confirm = (name) =>
  userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name }));
export const bodiesOf = (handler) => handler.mock.calls.map(([{ body }]) => JSON.parse(body));

/** The review page. Every route refuses whoever is signed out. */
export function showReview(routes = {}, { path = '/review', role = 'analyst' } = {}) {
  const all = {
    'GET /overview': () => reply(200, { cases: 1, appeals: 0, held: 0, canSendMail: true }),
    [QUEUE]: page([queued]),
    [WAITING]: page([summary]),
    'GET /cases/5': () => reply(200, openCase),
    'GET /cases/5/drafts': () => reply(200, drafts),
    ...routes,
  };
  const session = fakeSession(role);
  const guarded = Object.entries(all).map(([route, answer]) => [
    route.replace(' ', ' /api/operator'),
    session.guard(answer),
  ]);
  mockApi({ ...session.routes, ...Object.fromEntries(guarded) });
  return { session, ...renderRemote(ReviewPage, {}, path) };
}

beforeEach(() => {
  sessionStorage.clear();
  localStorage.clear();
});
