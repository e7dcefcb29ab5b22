import iconv from 'iconv-lite';
import { relationships, safeLink, useIntake, xlsx, zip } from '../../testing/files';

const { read, urlsIn } = useIntake();
const [A, B] = ['https://a.example/login', 'https://b.example/pay'];

describe('pasted text', () => {
  test.each([
    ['a sentence', `See ${A}, or (${B}).`],
    ['defanged links', 'hxxps://a[.]example/login and hxxps[:]//b [dot] example/pay'],
    ['a quoted link that is broken', `> Go to <https://a.example/lo\n> gin> or\n> ${B} now`],
    ['Markdown', `[one](${A}) and [two](${B})`],
    ['JSON', JSON.stringify({ first: A, second: B })],
    ['Slack', `<${A}|one> <${B}|two>`],
    ['Chinese', `请点击${A}，或者${B}。`],
    ['a row of links', `${A},${B}`],
    ['one link in three spellings', `a.example/login then ${A} and ${safeLink(A)} then ${B}`],
    ['UTF-16', iconv.encode(`${A}\r\n${B}\r\n`, 'utf-16')],
    ['Windows-1252', iconv.encode(`Grüße: “${A}” und ${B} für Sie`, 'windows-1252')],
    [
      'an invitation',
      `BEGIN:VCALENDAR\r\nUID:x.example\r\nDESCRIPTION:${A}\\nor https://b.exa\r\n mple/pay`,
    ],
    ['rich text', `{\\rtf1{\\field{\\*\\fldinst{HYPERLINK "${A}"}}{\\fldrslt{here}}}\\par ${B}}`],
  ])('%s', async (_name, text) => {
    expect(await urlsIn(text)).toEqual([A, B]);
  });

  test("file names, mailboxes and headers' hosts are not links", async () => {
    const text = `Look at this.It came today:
Received: from mx.relay.example (mx.relay.example [203.0.113.9])
  by in.corp.example
Open invoice.pdf, report.zip or run.sh, e.g. version 1.2, and ask bob@corp.example.`;
    expect(await urlsIn(text)).toEqual([]);
  });

  test('four numbers in a sentence are selected only if they are written as an address', async () => {
    const text =
      'Sent with version 1.2.3.4.\nOpen 203.0.113.7/login or 203.0.113[.]8 at\n203.0.113.9';
    expect((await read(text)).links.map(({ host, isSelected }) => [host.name, isSelected])).toEqual(
      [
        ['1.2.3.4', false],
        ['203.0.113.7', true],
        ['203.0.113.8', true],
        ['203.0.113.9', true],
      ],
    );
  });

  test('a list keeps its lines apart, and names the bad ones', async () => {
    const lines = [
      'Links of the week',
      'https://a.example/?next=',
      'https://b.example/x?ids=1,2',
      'c.example',
      'oops',
      '203.0.113.7',
      'd.example:8443/x',
      'https://bad^host.example/',
    ];
    const { links, notes } = await read(lines.join('\r\n'));
    expect(links.map((link) => [link.url, link.isSchemeAssumed, ...link.foundIn])).toEqual([
      ['https://a.example/?next=', false, 'line 2'],
      ['https://b.example/x?ids=1,2', false, 'line 3'],
      ['https://c.example/', true, 'line 4'],
      ['https://203.0.113.7/', true, 'line 6'],
      ['https://d.example:8443/x', true, 'line 7'],
    ]);
    expect(notes).toEqual([expect.stringContaining('line 5'), expect.stringContaining('line 8')]);
  });

  test('a link that is not UTF-8 is named, and not misread', async () => {
    expect(await read(iconv.encode('https://bücher.example/', 'windows-1252'))).toMatchObject({
      links: [],
      notes: [expect.stringContaining('Save the text as UTF-8')],
    });
  });
});

describe('tables', () => {
  test.each([
    ['commas', `url,note\n${A},"one, two"\n${B},three`],
    ['semicolons under a title', `Report, March\n\nid;link\n1;${A}\n2;"${B}"`],
    ['tabs', `1\t${A}\n2\t${B}`],
    ['no header', `${A},phishing\n${B},spam`],
    ['a quotation mark that is never closed', `url,note\n${A},"one\n${B},two`],
  ])('%s', async (_name, text) => {
    expect(await urlsIn(text)).toEqual([A, B]);
  });

  test.each([
    [['https://a.example/?ids=1,2', 'https://b.example/?ids=3,4']],
    [['https://a.example/x,y', B, 'https://c.example/x,y']],
  ])('commas stay in the links of the list %j', async (lines) => {
    expect(await urlsIn(lines.join('\n'))).toEqual(lines);
  });

  test('a workbook gives cells, hyperlinks and formulas from every sheet', async () => {
    const formula = '<f>HYPERLINK("https://c.example/"&amp;$A$1,"Open")</f><v>Open</v>';
    const { kind, links } = await read(
      xlsx(
        [
          {
            name: 'March',
            cells: '<c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c>',
            hyperlinks: { B1: B },
          },
          { name: 'April', cells: `<c r="A1"><v>42</v></c><c r="B1" t="str">${formula}</c>` },
        ],
        [A, 'www.bank.example'],
      ),
    );
    expect(kind).toBe('spreadsheet');
    expect(links).toMatchObject([
      { url: A, foundIn: ['cell A1 of sheet March'] },
      { url: B, text: 'www.bank.example', namedSite: 'bank.example' },
      { url: 'https://c.example/42', foundIn: ['cell B1 of sheet April'] },
    ]);
  });
});

test('a zip file gives the links of the Word and PowerPoint files in it', async () => {
  const docx = zip({
    'word/document.xml': `<w:document xmlns:w="http://schemas.example/w"><w:p><w:hyperlink r:id="r0"><w:r><w:t>Open</w:t></w:r></w:hyperlink></w:p></w:document>`,
    'word/_rels/document.xml.rels': relationships([A]),
  });
  const pptx = zip({
    'ppt/slides/slide2.xml': `<a:p><a:r><a:rPr><a:hlinkClick r:id="r0"/></a:rPr><a:t>Pay</a:t></a:r></a:p>`,
    'ppt/slides/_rels/slide2.xml.rels': relationships([B]),
  });
  expect((await read(zip({ 'a.docx': docx, 'b.pptx': pptx }))).links).toMatchObject([
    { url: A, text: 'Open', foundIn: ['a.docx'] },
    { url: B, text: 'Pay', foundIn: ['slide 2 of b.pptx'] },
  ]);
});
