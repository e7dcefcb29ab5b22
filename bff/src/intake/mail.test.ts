import iconv from 'iconv-lite';
import { eml, msg, qrPng, RECIPIENT, safeLink, useIntake } from '../../testing/files';

const { read, urlsIn } = useIntake();
const SCAM = 'https://scam.example/login';
const anchor = (url, text) => `<a href="${url}">${text}</a>`;

describe('.eml', () => {
  const plain = `From: a@bank.example\r\nContent-Type: text/plain; charset=iso-8859-1\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\nGr=FC=DFe https://scam.exa=\r\nmple/caf=E9?a=3D1\r\n`;
  test.each([
    ['as it is', plain],
    ['after blank lines', `\r\n\r\n${plain}`],
    ['from an mbox', `From a@bank.example Mon Jan  5 10:00:00 2026\n${plain}`],
    ['with a byte order mark', `\uFEFF${plain}`],
    ['saved as UTF-16', iconv.encode(plain, 'utf-16')],
  ])('a quoted-printable mail %s', async (_name, file) => {
    expect(await read(file)).toMatchObject({
      kind: 'mail',
      links: [{ url: 'https://scam.example/caf%C3%A9?a=1', foundIn: ['the body'] }],
      mails: [{ from: { address: 'a@bank.example' } }],
    });
  });

  test('mails in mails are read whatever type they claim, and a bad part is named', async () => {
    let mail = eml({ text: `Go to ${SCAM} now`, attachments: [['a.pdf', '%PDF-1.7 cut off']] });
    for (const type of ['message/rfc822', 'image/png', undefined, 'message/rfc822', 'text/plain'])
      mail = eml({ text: 'See below', attachments: [['fwd.eml', mail, type]] });
    const { links, mails, notes } = await read(mail);
    expect(links).toMatchObject([{ url: SCAM }]);
    expect(mails).toHaveLength(6);
    expect(notes).toEqual([expect.stringMatching(/^We did not read a.pdf in .*damaged/)]);
  });

  test('a mail that was forwarded inline shows its own sender', async () => {
    const text = `Is this real?\n\n---- Forwarded message ----\nFrom: Bank.example <x@scam.example>\nDate: Monday\nSubject: Locked\n\nGo to ${SCAM} now`;
    expect(await read(eml({ text }))).toMatchObject({
      links: [{ url: SCAM }],
      mails: [{ foundIn: null }, { subject: 'Locked', from: { address: 'x@scam.example' } }],
    });
  });

  test.each([
    [
      [
        'Authentication-Results: mx.corp.example; spf=fail (said; dkim=pass) smtp.mailfrom="a;dmarc=pass"@x.example;\r\n dkim=none',
        'Received: from x.example',
        'Authentication-Results: mx.corp.example; spf=pass; dkim=pass; dmarc=pass',
      ],
      { spf: 'fail', dkim: 'none', dmarc: null },
    ],
    [
      ['Received-SPF: SoftFail (no)', 'Received: from x', 'Authentication-Results: x; spf=pass'],
      { spf: 'softfail', dkim: null, dmarc: null },
    ],
    [
      ['Authentication-Results: x; dmarc=fail', 'Received: from x', 'Received-SPF: pass'],
      { spf: null, dkim: null, dmarc: 'fail' },
    ],
  ])('lower headers cannot forge the results: %#', async (headers, authentication) => {
    const { mails } = await read(eml({ headers: [...headers, 'Reply-To: pay@scam.example'] }));
    expect(mails).toMatchObject([{ authentication, repliesGoElsewhere: true }]);
  });

  test('the address inside a wrapper is nowhere in the reply', async () => {
    const wrapped = safeLink(SCAM);
    const html = [
      anchor(wrapped, 'https://www.bank.example/'),
      anchor(safeLink('https://b.example/'), safeLink('https://b.example/')),
      anchor('https://c.example/', wrapped.slice(70)),
      anchor(safeLink('ftp://d.example/'), 'Broken'),
    ].join('<br>');
    const text = `https://www.bank.example/<${wrapped}>`;
    const found = await read(eml({ headers: [`Subject: Fwd: ${wrapped}`], html, text }));
    expect(found.links).toMatchObject([
      { url: SCAM, namedSite: 'bank.example', wrappers: [{ name: 'Microsoft Safe Links' }] },
      { url: 'https://b.example/', namedSite: null, holdsSecret: false },
      { url: 'https://c.example/' },
    ]);
    expect(found.notes).toHaveLength(1);
    expect(JSON.stringify(found)).not.toContain(RECIPIENT.split('@')[0]);
  });
});

describe('what is selected', () => {
  const URL = 'https://news.example/u/1';
  test.each([
    anchor(URL, 'Unsubscribe'),
    anchor(URL, 'Se désabonner'),
    anchor(URL, '配信停止はこちら'),
    `To unsubscribe, ${anchor(URL, 'click here')}.`,
    anchor(URL, 'Manage your preferences'),
    anchor(URL, 'Datenschutzerklärung'),
    `<img src="${URL}" width="1" height="1">`,
    anchor('https://www.facebook.com/bank', '<img src="cid:f" alt="Facebook">'),
  ])('%s is shown but not selected', async (html) => {
    expect((await read(eml({ html }))).links).toMatchObject([
      { isSelected: false, whyNotSelected: expect.any(String) },
    ]);
  });

  test.each([
    { html: anchor(URL, 'Unsubscribe') + anchor(URL, '<img src="cid:button">') },
    { html: anchor(URL, 'Open') + `<img src="${URL}" width="1" height="1">` },
    { html: anchor('https://scam.example/unsubscribe', 'Open the document') },
    { html: anchor(URL, 'Accept our privacy policy') },
    { html: anchor('https://www.linkedin.com/slink?code=1', 'LinkedIn') },
    { text: `Go to ${URL}`, headers: [`List-Unsubscribe: <${URL}>`] },
  ])('a scam cannot hide its link so: %j', async (mail) => {
    expect((await read(eml(mail))).links).toMatchObject([
      { isSelected: true, whyNotSelected: null },
    ]);
  });

  test("a mail's plain copy and its header leave an unsubscribe link alone", async () => {
    const { links } = await read(
      eml({
        headers: ['List-Unsubscribe: <mailto:a@news.example>, <https://news.example/one-click>'],
        html: `${anchor(SCAM, 'Open')} <img src="https://cdn.example/a.png"> ${anchor(URL, 'Unsubscribe')}`,
        text: `Open ${SCAM} [https://cdn.example/a.png]\n\n${URL}`,
      }),
    );
    expect(links.map((link) => link.isSelected)).toEqual([true, false, false]);
  });
});

describe('.msg', () => {
  test('gives its headers, bodies, attachments and embedded mails', async () => {
    const file = msg({
      '0037': 'Fwd',
      '007D': 'Authentication-Results: x; spf=fail\r\nFrom: a@bank.example\r\n',
      1013: Buffer.from(anchor(SCAM, 'Open')),
      attachments: [
        ['code.png', await qrPng('https://qr.example/')],
        ['Inner', { '0C1F': 'x@scam.example', 1000: 'Go to https://inner.example/ now' }],
      ],
    });
    expect(await read(eml({ attachments: [['a.msg', file]] }))).toMatchObject({
      links: [
        { url: SCAM, text: 'Open' },
        { url: 'https://qr.example/', foundIn: ['QR code in code.png in a.msg'] },
        { url: 'https://inner.example/', foundIn: ['the body of attached mail Inner in a.msg'] },
      ],
      mails: [
        {},
        { subject: 'Fwd', authentication: { spf: 'fail' } },
        { from: { address: 'x@scam.example' } },
      ],
      notes: [],
    });
  });

  test('gives HTML that is only in its compressed rich text', async () => {
    const rtf = `{\\rtf1\\ansi\\ansicpg1252\\fromhtml1 {\\*\\htmltag84 <a href="${SCAM}">}bank.example{\\*\\htmltag92 </a>}}`;
    // A zero before each eight bytes says that they are literal.
    const packed = Buffer.from(rtf.replace(/.{1,8}/g, '\0$&'));
    const header = Buffer.from('\0\0\0\0\0\0\0\0LZFu\0\0\0\0');
    header.writeUInt32LE(packed.length + 12);
    const { links } = await read(msg({ 1009: Buffer.concat([header, packed]) }));
    expect(links).toMatchObject([{ url: SCAM, namedSite: 'bank.example' }]);
  });
});

describe('HTML', () => {
  test.each([
    '<base href="https://scam.example/a/"><a href="../login">Open</a>',
    `<map><area href="${SCAM}"></map><a href="mailto:a@b.example">a@b.example</a>`,
    `<form action="${SCAM}"><img src="https://cdn.example/logo.png"></form>`,
    `<meta http-equiv="Refresh" content="0; URL='${SCAM}'">`,
    `<iframe src="//scam.example/login"></iframe><link rel="stylesheet" href="https://cdn.example/a.css">`,
    `<!--[if mso]><v:roundrect href="${SCAM}">Open</v:roundrect><![endif]-->`,
    `<script>// it's here\nvar to = "https://scam" + ".example/login"; location.href = to;</script>`,
    `<body onload="location.replace(window.atob('${btoa(SCAM)}'))">`,
    `<script>document.write(atob("${btoa(`<form action="${SCAM}">`)}"))</script>`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script><![CDATA[location="${SCAM}"]]></script></svg>`,
    `<html xmlns="http://www.w3.org/1999/xhtml"><style>p{background:url(https://cdn.example/a.png)}</style>Copy https://scam.<b>example</b>/login`,
  ])('%s', async (html) => {
    expect(await urlsIn(html)).toEqual([SCAM]);
  });

  test('a QR code in a data: picture', async () => {
    const picture = (await qrPng(SCAM)).toString('base64');
    expect(await urlsIn(`<img src="data:image/png;base64,${picture}">`)).toEqual([SCAM]);
  });
});

test('a mail whose lines end in CR alone is read as a mail', async () => {
  const mail = eml({ html: '<a href="https://a.example/">Open</a>' }).replaceAll('\r\n', '\r');
  expect(await read(mail)).toMatchObject({ kind: 'mail', links: [{ url: 'https://a.example/' }] });
});
