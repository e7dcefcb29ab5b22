import { problem, reply } from './api';

/**
 * The server's side of signing in, for `mockApi`. Each role's name is a key with that role.
 * Setting `member` to null ends the session behind the page's back.
 */
export function fakeSession(role: string | null = null) {
  const memberOf = (key) => ({ name: `The ${key}`, role: key });
  const answer = () => reply(200, { member: session.member });
  const session = {
    member: role && memberOf(role),
    routes: {
      'GET /api/session': answer,
      'POST /api/session': ({ body }) => {
        const { key } = JSON.parse(body);
        if (!['scanner', 'analyst', 'admin'].includes(key)) return problem(401, 'no_key', 'No.');
        session.member = memberOf(key);
        return answer();
      },
      'POST /api/session/end': () => {
        session.member = null;
        return answer();
      },
    },
    /** Makes a handler refuse whoever is signed out. */
    guard: (handler) => (init) => (session.member ? handler(init) : problem(401, 'no_key', 'No.')),
  };
  return session;
}
