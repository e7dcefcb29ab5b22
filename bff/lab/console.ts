import { createServer } from 'node:http';
import { text as readBody } from 'node:stream/consumers';
import escapeHtml from 'escape-html';
import type { Lab } from './lab';
import { screenshotIn, type Received } from './services/smtp';
import { page, type Site } from './site';
import { BANK_COPIES } from './sites/bank';
import { CAMPAIGN_SITES } from './sites/campaign';
import { PHISHING_SITES } from './sites/phishing';
import { closeServer, listenOn } from './web-server';

export const DEMO_CHAT_ID = 4242;
const SCAMS = { ...CAMPAIGN_SITES, ...BANK_COPIES, ...PHISHING_SITES };
const PROOF_NAME = /^_phishdown\.\S{1,240}$/;
const PROOF_VALUE = /^phishdown-appeal=\w{1,200}$/;
const WIDE =
  '<style>main{max-width:min(820px,94vw)!important}pre{white-space:pre-wrap;overflow-wrap:anywhere;font-size:14px}img{max-width:100%}td{padding:2px 16px 2px 0}td button{margin:0;padding:5px 16px}</style>';

/** The demo's other side: the abuse desks' mail, the bot's chat, an owner's DNS and a switch for each scam. */
export async function startConsole(lab: Lab): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer((request, response) => {
    const host = /^\/switch\/([\w.-]+)$/.exec(request.url ?? '')?.[1] ?? '';
    const site = Object.hasOwn(SCAMS, host) && SCAMS[host];
    if (request.method === 'POST' && site) {
      toggle(lab.sites, host, site);
      response.writeHead(303, { location: '/' }).end();
    } else if (request.method === 'POST' && request.url === '/txt') {
      readBody(request).then(
        (body) => {
          addProof(lab.texts, new URLSearchParams(body));
          response.writeHead(303, { location: '/#dns' }).end();
        },
        () => response.destroy(),
      );
    } else {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(render(lab));
    }
  });
  const url = `http://127.0.0.1:${await listenOn(server, '127.0.0.1')}`;
  return { url, close: () => closeServer(server) };
}

function toggle(sites: Map<string, Site>, host: string, site: Site): void {
  sites.set(host, sites.get(host) === site ? { ...site, routes: {} } : site);
}

function addProof(texts: Lab['texts'], form: URLSearchParams): void {
  const name = form.get('name')?.trim().toLowerCase() ?? '';
  const value = form.get('value')?.trim() ?? '';
  if (PROOF_NAME.test(name) && PROOF_VALUE.test(value)) texts.set(name, [value]);
}

function renderDns(texts: Lab['texts']): string {
  const records = [...texts]
    .filter(([name]) => PROOF_NAME.test(name))
    .map(([name, chunks]) => `<pre>${escapeHtml(`${name} TXT ${chunks.join('')}`)}</pre>`);
  return `<h2 id="dns">DNS</h2><p>Add the record that an appeal asks for, as the site's owner would.</p>
    <form method="post" action="/txt">
    <label>Record Name <input name="name" required pattern="${PROOF_NAME.source}" placeholder="_phishdown.listed-scam.example"></label>
    <label>Record Value <input name="value" required pattern="${PROOF_VALUE.source}" placeholder="phishdown-appeal=…"></label>
    <button>Add TXT record</button></form>${records.join('')}`;
}

function render({ sites, smtp, telegram, texts }: Lab): string {
  const switches = Object.entries(SCAMS).map(([host, site]) => {
    const isOn = sites.get(host) === site;
    return `<tr><td>${host}</td><td>${isOn ? 'online' : 'off'}</td><td><form method="post" action="/switch/${host}"><button>Switch ${isOn ? 'off' : 'on'}</button></form></td></tr>`;
  });
  const chat = telegram.messages.toReversed().map(({ text }) => `<pre>${escapeHtml(text)}</pre>`);
  return page(
    'PhishDown demo: the other side',
    `<h1>The other side</h1><p>All of this is made up and runs on this machine. <a href="/">Reload</a> to see what is new.</p>
    <h2>Mail</h2>${smtp.inbox.toReversed().map(renderMail).join('') || '<p>None yet. Scan an example and request its takedown.</p>'}
    <h2>Sites</h2><p>Switch a reported site off, as its host would. Its report is completed some seconds later.</p><table>${switches.join('')}</table>
    ${renderDns(texts)}
    <h2>Chat ${DEMO_CHAT_ID}</h2><p>Give this chat ID in a report to get its updates here.</p>${chat.join('<hr>')}`,
    { head: WIDE },
  );
}

function renderMail({ to, mail }: Received): string {
  const screenshot = screenshotIn(mail)?.toString('base64');
  const attachments = mail.attachments
    .filter(({ contentType }) => contentType !== 'image/jpeg')
    .map(({ content, filename = '' }) => {
      const text = screenshot ? content.toString().replace(screenshot, '…') : content.toString();
      return `<p>${escapeHtml(filename)}</p><pre>${escapeHtml(text)}</pre>`;
    });
  const attached = mail.attachments.filter(({ contentType }) => contentType === 'image/jpeg');
  const pictures =
    attached.length > 0 ? attached.map(({ content }) => content.toString('base64')) : [screenshot];
  attachments.unshift(
    ...pictures.flatMap((picture) =>
      picture ? `<img alt="An attached screenshot" src="data:image/jpeg;base64,${picture}">` : [],
    ),
  );
  return `<details><summary>To ${escapeHtml(to.join())}: ${escapeHtml(mail.subject)}</summary><pre>${escapeHtml(mail.text)}</pre>${attachments.join('')}</details>`;
}
