import { eml, qrModules, qrSvg, useIntake } from '../../../testing/files';

const { read } = useIntake();
const SCAM = 'https://scam.example/qr';
const FOUND = { links: [{ url: SCAM, foundIn: ['QR code drawn in the body'] }], notes: [] };

const table = (rows, cell, runs = /./g, attributes = '') =>
  `<table ${attributes}>${rows.map((row) => `<tr>${row.match(runs).map(cell).join('')}</tr>\n`).join('')}</table>`;
const plainCell = (module) => `<td bgcolor="${module === '1' ? '#000000' : '#FFFFFF'}"></td>`;
const wideBlocks = (rows, light) =>
  rows.map((row) => row.replace(/./g, (module) => (module === '1' ? '██' : light)));
const halfBlocks = (rows) =>
  rows
    .filter((_row, y) => y % 2 === 0)
    .map((row, y) =>
      row.replace(/./g, (top, x) => ' ▄▀█'[2 * top + Number(rows[2 * y + 1]?.[x] ?? 0)]),
    );

test.each([
  ['a table', (rows) => table(rows, plainCell)],
  [
    'a table in a layout table',
    (rows) => `<table><tr><td>Scan this<td>${table(rows, plainCell)}</table>`,
  ],
  [
    'styled cells that span their runs',
    (rows) =>
      table(
        rows,
        (run) =>
          `<td colspan=${run.length} style="background: ${run[0] === '1' ? 'rgb(9, 20, 70)' : 'transparent'} !important">&nbsp;`,
        /0+|1+/g,
      ),
  ],
  [
    'light cells of a class on a dark table',
    (rows) =>
      `${table(rows, (module) => `<td class="m c${module}"></td>`, /./g, 'bgcolor=111111')}<style>td.c0 { background-color: white }</style>`,
  ],
  ['inline SVG', async () => `<p>Scan this</p>${await qrSvg(SCAM)}`],
  [
    'inline SVG that is not XML',
    (rows) =>
      `<p>Scan&nbsp;this<SVG width=99 height=99><defs><rect id=m width=3 height=3></rect></defs><g fill=navy>${rows
        .map((row, y) =>
          row.replace(/./g, (module, x) =>
            module === '1' ? `<use xlink:href=#m x=${3 * x + 6} y=${3 * y + 6} />` : '',
          ),
        )
        .join('')}</SVG>`,
  ],
  ['half blocks', (rows) => `<pre>${halfBlocks(rows).join('\n')}</pre>`],
  [
    'blocks, of which some are transparent',
    (rows) => wideBlocks(rows, '<span style="color: transparent">██</span>').join('<br>\n'),
  ],
])('a QR code is read from %s', async (_name, draw) => {
  expect(await read(eml({ html: await draw(await qrModules(SCAM)) }))).toMatchObject(FOUND);
});

test('block characters are read in plain text too', async () => {
  const text = `Scan this:\n${wideBlocks(await qrModules(SCAM), '  ').join('\n')}\nThanks`;
  expect(await read(eml({ text }))).toMatchObject(FOUND);
  expect((await read(text)).links).toMatchObject([{ url: SCAM }]);
});

test('a drawn code that cannot be read gets a note, and an ordinary table none', async () => {
  const rows = await qrModules(SCAM);
  const notesOn = async (html) => (await read(eml({ html }))).notes;
  expect(await notesOn(table(rows.toSorted(), plainCell))).toEqual([
    expect.stringContaining('looks like a QR code'),
  ]);
  expect(await notesOn(table(rows, (module) => plainCell(module).replace('><', '>7<')))).toEqual(
    [],
  );
  expect(await notesOn(table(rows, () => '<td><img src="slice.png"></td>'))).toEqual([]);
});
