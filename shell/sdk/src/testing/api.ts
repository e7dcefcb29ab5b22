export function reply(status: number, body: unknown, statusText = '') {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return {
    ok: status < 300,
    status,
    statusText,
    text: async () => text,
    blob: async () => new Blob([text]),
  };
}

export function problem(status: number, code: string, detail: string, more = {}) {
  return reply(status, { type: 'about:blank', title: 'Problem', status, code, detail, ...more });
}

/** Answers `fetch` from handlers keyed like `GET /api/scanner`, and anything else with a 404. */
export function mockApi(routes) {
  const fetch = jest.fn(async (url, init) => {
    const handler = routes[`${init?.method ?? 'GET'} ${url}`];
    return handler ? handler(init) : problem(404, 'not_found', 'No such thing.');
  });
  Object.assign(globalThis, { fetch });
  return fetch;
}
