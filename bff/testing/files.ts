// Builds the files that people bring, for the tests of the intake.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import { burn } from '@kenjiuno/msgreader/lib/Burner';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { openIntake } from '../src/app/intake';

const wasm = createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm');
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(readFileSync(wasm)).buffer } });

/** Reads files in the built intake, for the tests of one file. */
export function useIntake() {
  const stops = [];
  const intake = openIntake({ onStop: (stop) => stops.push(stop) });
  afterAll(() => Promise.all(stops.map((stop) => stop())));
  // Through JSON, so that the arrays are this realm's own.
  const read = async (file) => JSON.parse(JSON.stringify(await intake.read([Buffer.from(file)])));
  return { read, urlsIn: async (file) => (await read(file)).links.map(({ url }) => url) };
}

export const RECIPIENT = 'alice.victim@corp.example';

export function safeLink(url) {
  const data = encodeURIComponent(`05|02|${RECIPIENT}|9f3a`);
  return `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=${data}&reserved=0`;
}

/** One string a row, with `1` for each dark module. */
export async function qrModules(text) {
  const { symbol } = await writeBarcode(text, { format: 'QRCode' });
  const dark = [...symbol.data].map((value) => (value === 0 ? '1' : '0')).join('');
  return dark.match(new RegExp(`.{${symbol.width}}`, 'g'));
}

/** Dark modules on a transparent background. */
export async function qrSvg(text, { scale = 6, colour = 'black' } = {}) {
  const rows = await qrModules(text);
  const size = rows.length + 8;
  const squares = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === '1' ? `M${x + 4} ${y + 4}h1v1h-1z` : '')),
  );
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size * scale}" height="${size * scale}" viewBox="0 0 ${size} ${size}"><path fill="${colour}" d="${squares.join('')}"/></svg>`,
  );
}

export async function qrPng(text, options?) {
  return sharp(await qrSvg(text, options))
    .flatten({ background: 'white' })
    .png()
    .toBuffer();
}

let boundaries = 0;

/** Attachments are `[name, content, type]`. */
export function eml({ headers = [], text = '', html = '', attachments = [] }) {
  const multipart = (kind, parts) => {
    const boundary = `part-${++boundaries}-`;
    const body = parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('');
    return `Content-Type: multipart/${kind}; boundary="${boundary}"\r\n\r\n${body}--${boundary}--`;
  };
  const encoded = (type, content, more = '') =>
    type === 'message/rfc822'
      ? `Content-Type: ${type}\r\n${more}\r\n${content}`
      : `Content-Type: ${type}\r\n${more}Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n')}`;
  const bodies = [
    ...(text ? [encoded('text/plain; charset=utf-8', text)] : []),
    ...(html ? [encoded('text/html; charset=utf-8', html)] : []),
  ];
  const files = attachments.map(([name, content, type = 'application/octet-stream']) =>
    encoded(type, content, `Content-Disposition: attachment; filename="${name}"\r\n`),
  );
  return [
    ...headers,
    'From: Bank <service@bank.example>',
    'Subject: Your account',
    'MIME-Version: 1.0',
    multipart('mixed', [multipart('alternative', bodies), ...files]),
  ].join('\r\n');
}

/** Properties are by MAPI tag. An attachment is `[name, bytes]`, or `[name, message]` for an embedded mail. */
export function msg(message) {
  const entries = [];
  const add = (name, content) => {
    const at = entries.push({ name, length: 0 }) - 1;
    if (Buffer.isBuffer(content))
      Object.assign(entries[at], {
        type: 2,
        length: content.length,
        binaryProvider: () => new Uint8Array(content),
      });
    else {
      const children = Object.entries(content).map(([child, inside]) => add(child, inside));
      Object.assign(entries[at], { type: at === 0 ? 5 : 1, children });
    }
    return at;
  };
  const streams = (properties) =>
    Object.fromEntries(
      Object.entries(properties).map(([tag, value]) =>
        typeof value === 'string'
          ? [`__substg1.0_${tag}001F`, Buffer.from(value, 'utf16le')]
          : [`__substg1.0_${tag}0102`, value],
      ),
    );
  const folder = ({ attachments = [], ...properties }) => ({
    '__properties_version1.0': Buffer.alloc(32),
    ...streams(properties),
    ...Object.fromEntries(
      attachments.map(([name, content], index) => [
        `__attach_version1.0_#0000000${index}`,
        Buffer.isBuffer(content)
          ? streams({ 3707: name, 3701: content })
          : { ...streams({ 3001: name }), '__substg1.0_3701000D': folder(content) },
      ]),
    ),
  });
  add('Root Entry', { ...folder(message), '__nameid_version1.0': {} });
  return Buffer.from(burn(entries));
}

export function pdfStream(content, dictionary = '') {
  const packed = deflateSync(content).toString('latin1');
  return `<< ${dictionary} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed}\nendstream`;
}

/** `objects` are numbered from 3, and the pages' own follow them. */
export function pdf(pages, { objects = [], catalog = '', trailer = '' } = {}) {
  const first = 3 + objects.length;
  const font = '/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>';
  const all = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${first + 2 * at} 0 R`).join(' ')}] >>`,
    ...objects,
    ...pages.flatMap(
      ({ draw = '', stream = pdfStream(draw), annotations = '', resources = '' }, at) => [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${first + 2 * at + 1} 0 R /Annots [${annotations}] /Resources << ${font} ${resources} >> >>`,
        stream,
      ],
    ),
  ];
  let file = '%PDF-1.7\n';
  let table = `xref\n0 ${all.length + 1}\n0000000000 65535 f \n`;
  all.forEach((object, at) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<< /Root 1 0 R /Size ${all.length + 1} ${trailer} >>\nstartxref\n${file.length}\n%%EOF`;
  return Buffer.from(file + table + end, 'latin1');
}

export const pdfText = (text, y = 700) => `BT /F 12 Tf 50 ${y} Td (${text}) Tj ET\n`;

export function zip(files) {
  const entries = Object.entries(files).map(([name, file]) => [name, Buffer.from(file)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}

/** An Office file's relationships, with the IDs `r0`, `r1` and so on. */
export function relationships(targets) {
  const all = targets.map(
    (target, at) =>
      `<Relationship Id="r${at}" Target="${target}"${target.includes(':') ? ' TargetMode="External"' : ''}/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all.join('')}</Relationships>`;
}

/** Each sheet has its cells as XML, and the targets of its hyperlinks by cell. */
export function xlsx(sheets, strings = []) {
  const files = sheets.flatMap(({ cells, hyperlinks = {} }, at) => [
    [
      `xl/worksheets/sheet${at}.xml`,
      `<worksheet><sheetData><row>${cells}</row></sheetData><hyperlinks>${Object.keys(hyperlinks)
        .map((cell, id) => `<hyperlink ref="${cell}" r:id="r${id}"/>`)
        .join('')}</hyperlinks></worksheet>`,
    ],
    [`xl/worksheets/_rels/sheet${at}.xml.rels`, relationships(Object.values(hyperlinks))],
  ]);
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${sheets.map(({ name }, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(sheets.map((_, at) => `worksheets/sheet${at}.xml`)),
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(files),
  });
}
