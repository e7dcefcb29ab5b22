import { request } from 'node:http';
import { foundLinksSchema } from '@phishdown/contract';
import { eventually } from '../../testing/eventually';
import { eml, qrPng, safeLink } from '../../testing/files';
import { useStack } from '../../testing/stack';

const stack = useStack();
const send = (body) =>
  stack.get('/api/links', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });

async function tablesThatMention(word) {
  const { rows } = await stack.db.raw(
    `select table_name from information_schema.tables
     where table_type = 'BASE TABLE' and table_schema in ('public', 'graphile_worker')
       and query_to_xml(format('select * from %I.%I', table_schema, table_name), false, false, '')::text like ?`,
    [`%${word}%`],
  );
  return rows;
}

test('reading a mail visits nothing and stores nothing, whatever type it claims', async () => {
  stack.serve('unvisited.test', {});
  const link = (path) => stack.lab.link(`http://unvisited.test/${path}`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><image href="${link('image')}" width="99" height="99"/></svg>`;
  const response = await send(
    eml({
      html: `<a href="${safeLink(link('a'))}">Open</a><img src="${link('logo')}">`,
      attachments: [
        ['code.png', await qrPng(link('qr'))],
        ['a.svg', svg],
      ],
    }),
  );
  const { links } = foundLinksSchema.parse(await response.json());
  expect(links.map(({ url }) => url)).toEqual([link('a'), link('qr')]);
  expect(stack.requestsTo('unvisited.test')).toEqual([]);
  expect(await stack.db('scans')).toEqual([]);
  expect(await tablesThatMention('unvisited')).toEqual([]);
});

test('a file that cannot be read gets a problem that names the cause', async () => {
  const response = await send('%PDF-1.7 cut off');
  expect(response.status).toBe(422);
  expect((await response.json()).detail).toContain('damaged');
});

test('uploads are turned away while they arrive, and give their room back when they break off', async () => {
  const mostOfAFile = Buffer.alloc(39 * 2 ** 20);
  const uploads = Array.from({ length: 7 }, () =>
    request(`${stack.product.url}/api/links`, { method: 'POST' }).on('error', () => {}),
  );
  const refusal = await new Promise((resolve) => {
    for (const upload of uploads) upload.on('response', resolve).write(mostOfAFile);
  });
  expect(refusal).toMatchObject({ statusCode: 503, headers: { 'retry-after': '5' } });

  for (const upload of uploads) upload.destroy();
  await eventually(async () => (await send(mostOfAFile)).status === 422);
  expect((await send(Buffer.alloc(41 * 2 ** 20))).status).toBe(413);
});
