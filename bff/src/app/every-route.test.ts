import { ROLES } from '@phishdown/contract';
import { ROUTES } from '@phishdown/contract/routes';
import fc from 'fast-check';
import { makeKey } from '../../testing/keys';
import { holds } from '../../testing/property';
import { useStack } from '../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../testing/takedown';

const stack = useStack(withTakedowns);
let document, known;
const keys = {};
beforeAll(async () => {
  // It is the first, so that the route that revokes key 1 revokes no other.
  keys.revoked = await makeKey(stack, 'admin');
  await takedownsOf(stack).operator.post(`/keys/${keys.revoked.id}/revoke`);
  for (const role of ROLES) keys[role] = await makeKey(stack, role);
  document = await stack.json('/api/openapi.json');
  const { reportId } = await takedownsOf(stack).report('https://bakery.example/', {
    submitterEmail: 'pat@mail.example',
  });
  const { appealId } = await (
    await stack.post('/api/appeal', { url: 'bakery.example', reason: 'Mine.' })
  ).json();
  const { token } = await stack.db('email_contacts').first();
  // Under `.example`, these resolve nowhere but in the lab, which does not know them.
  known = {
    id: '1',
    view: '0',
    step: '0',
    request: '0',
    noticeId: '1',
    uuid: '00000000-0000-4000-8000-000000000000',
    host: 'odd.example',
    uuid: (await stack.json('/api/scan/1')).uuid,
    sha256: 'a'.repeat(64),
    reportId,
    appealId,
    token,
    url: 'https://odd.example/',
    description: 'A',
    reason: 'B',
  };
});

test('the OpenAPI document names exactly the routes of the table', () => {
  const described = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );

  expect(described.toSorted()).toEqual(ROUTES.map(({ name }) => name).toSorted());
});

test('no operator route is open to those with no key, and keys are for admins', () => {
  const open = ROUTES.filter(({ access }) => access === 'anyone' || access === 'visitor');

  expect(open.filter(({ path }) => /^\/(?:api\/operator|metrics)/.test(path))).toEqual([]);
  expect(ROUTES.filter(({ path }) => path.includes('/keys')).map(({ access }) => access)).toEqual(
    Array(3).fill('admin'),
  );
});

test.each(ROUTES.map((route) => [route.name, route]))(
  '%s is served to exactly the roles that its line names',
  async (_name, { method, path, access, refusesWrongKey }) => {
    const callers = [
      ['visitor', {}],
      ['revoked', keys.revoked.headers],
      ...ROLES.map((role) => [role, keys[role].headers]),
    ];
    const answers = {};
    for (const [caller, headers] of callers) {
      const response = await stack.get(
        path.replace(/\{(\w+)\}/g, (_all, name) => known[name]),
        { method: method.toUpperCase(), redirect: 'manual', headers },
      );
      const { code } =
        response.status >= 400 ? await response.json() : (await response.body?.cancel(), {});
      expect(['not_found', 'method_not_allowed']).not.toContain(code);
      answers[caller] = [401, 403].includes(response.status) ? response.status : 'in';
    }

    const everyKey = { scanner: 'in', analyst: 'in', admin: 'in' };
    const noKey = { visitor: 401, revoked: 401 };
    expect(answers).toEqual(
      {
        anyone: { ...everyKey, visitor: 'in', revoked: 'in' },
        visitor: {
          ...everyKey,
          visitor: 'in',
          revoked: method === 'get' && !refusesWrongKey ? 'in' : 401,
        },
        scanner: { ...everyKey, ...noKey },
        analyst: { ...everyKey, ...noKey, scanner: 403 },
        admin: { ...everyKey, ...noKey, scanner: 403, analyst: 403 },
      }[access],
    );
  },
);

test('an operation keeps the name, tag, security and parameters that clients were generated from', () => {
  const { operationId, tags, security, parameters } = document.paths['/api/scan/{id}'].get;

  expect({ operationId, tags, security, parameters }).toEqual({
    operationId: 'getScanId',
    tags: ['Scans'],
    security: [],
    parameters: [
      { name: 'id', in: 'path', required: true, schema: { type: 'integer' } },
      { name: 'key', in: 'query', schema: { type: 'string' } },
    ],
  });
});

test('the document lists the values of a choice, and leaves replies open to later additions', () => {
  const { schema } = document.paths['/api/scan'].post.requestBody.content['application/json'];

  expect(schema.properties.referrer.enum).toEqual(['none', 'google', 'twitter']);
  expect(JSON.stringify(document)).not.toMatch(/"additionalProperties":false|"unknown"/);
});

const ODD_TEXT = [
  '\0',
  'a\0b',
  '\uD800',
  'x\uDFFF',
  '-1',
  '0',
  '2147483648',
  '9'.repeat(400),
  '1e999',
  "'; --",
  '%',
  '?',
  ':id',
  '__proto__',
  '<b>',
  '\r\n',
  '‮',
  'x'.repeat(9000),
];
const oddText = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: 'binary', minLength: 1 }));
const oddValue = fc.constantFrom(
  '1e999',
  '-1',
  '2147483648',
  '0.5',
  '9007199254740993',
  'null',
  'true',
  '{}',
  `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
);
const oddJson = fc.oneof(
  oddText.map((text) => JSON.stringify(text)),
  oddValue,
);

/** Mostly a value that gets past the checks, so that the odd ones reach what lies behind them. */
function textFor(name) {
  const usual = known[name];
  if (!usual) return oddText;
  // Odd text alone could read as an IP address, which no test may ask to have scanned.
  if (name === 'url')
    return fc.oneof(
      fc.constant(usual),
      oddText.map((text) => usual + text),
    );
  return fc.oneof(
    { arbitrary: fc.constant(usual), weight: 2 },
    oddText,
    oddText.map((text) => usual + text),
  );
}

function encoded(text) {
  return text.isWellFormed() ? encodeURIComponent(text).replaceAll('.', '%2E') : '%ED%A0%80';
}

function requestsFor(path, { parameters = [], requestBody }) {
  const fields = Object.keys(requestBody?.content['application/json']?.schema.properties ?? {});
  const jsonFor = (name) =>
    known[name]
      ? fc.oneof(
          { arbitrary: textFor(name).map((text) => JSON.stringify(text)), weight: 5 },
          oddValue,
        )
      : fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, oddJson);
  const values = fc.tuple(
    ...parameters.map(({ name, required }) =>
      required ? textFor(name) : fc.option(textFor(name), { freq: 2 }),
    ),
  );
  return fc.tuple(values, fc.tuple(...fields.map(jsonFor))).map(([given, members]) => {
    let url = `${path}?`;
    parameters.forEach(({ name, in: place }, at) => {
      if (given[at] === null) return;
      url =
        place === 'path'
          ? url.replace(`{${name}}`, () => encoded(given[at]))
          : `${url}&${name}=${encoded(given[at])}`;
    });
    const body = `{${fields.flatMap((name, at) => (members[at] ? `"${name}":${members[at]}` : [])).join()}}`;
    return { url, body: requestBody && body };
  });
}

test.each(ROUTES.map(({ method, path }) => [method, path]))(
  '%s %s never answers 500',
  async (method, path) => {
    const operation = document.paths[path][method];
    const headers = {
      authorization: `Bearer ${OPERATOR_TOKEN}`,
      'content-type': 'application/json',
    };
    const runs = operation.requestBody?.content['application/json']
      ? 60
      : operation.parameters
        ? 25
        : 1;
    await holds(
      fc.asyncProperty(requestsFor(path, operation), async ({ url, body }) => {
        const response = await stack.get(url, {
          method: method.toUpperCase(),
          headers,
          body,
          redirect: 'manual',
        });
        await response.body?.cancel();
        expect(response.status).toBeLessThan(500);
      }),
      runs,
    );
  },
);
