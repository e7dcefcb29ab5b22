// Runs the shell commands of each guide in docs/guides, as they are written there.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { BANK_SITES } from '../../lab/sites/bank';
import { CAMPAIGN_URLS } from '../../lab/sites/campaign';
import { eventually } from '../../testing/eventually';
import { eml, safeLink } from '../../testing/files';
import { settled } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { takedownsOf, withTakedowns } from '../../testing/takedown';
import { SETTING_NAMES } from '../app/settings';
import { builtFile } from '../platform/paths';

const GUIDES = path.join(__dirname, '../../../docs/guides');
const PATIENCE_MS = 240_000;
/** Each block has a shell of its own, which takes over the last one's variables. `npx` would build again. */
const PRELUDE = `set -aeuo pipefail; source ./variables
npx() { [ "$1" = phishdown ] && shift && "$NODE" "$CLI" "$@"; }`;

const stack = useStack((lab) =>
  withTakedowns(lab, {
    WATCH_LOOKUPS_PER_SECOND: '5000',
    URLSCAN_API_KEY: '',
    VIRUSTOTAL_API_KEY: '',
  }),
);
const { mailAbout } = takedownsOf(stack);
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-guides-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Gives what each block printed. Only addresses are changed, to the ports of this product and lab. */
async function follow(guide, files = {}) {
  for (const [name, content] of Object.entries({ variables: '', ...files }))
    writeFileSync(path.join(folder, name), content);
  const unset = SETTING_NAMES.filter((name) => name !== 'CHROMIUM_PATH').map((name) => [name, '']);
  const env = {
    ...process.env,
    ...Object.fromEntries(unset),
    ...stack.settings,
    OFFLINE: '1',
    NODE: process.execPath,
    CLI: builtFile('bff', 'cli.mjs'),
  };
  const printed = [];
  const text = readFileSync(path.join(GUIDES, guide), 'utf8');
  for (const [, block] of text.matchAll(/^```sh\n(.*?)^```/gms)) {
    const commands = block
      .replaceAll('http://127.0.0.1:3000', stack.product.url)
      .replace(/https:\/\/[\w.-]+\.example\//g, (url) => stack.lab.link(url));
    const script = `${PRELUDE}\n${commands}\nexport -p > variables`;
    const { stdout } = await promisify(execFile)('bash', ['-c', script], { cwd: folder, env });
    printed.push(stdout.trim());
    await settled(stack);
  }
  return printed;
}
const rowsOf = (output) => output.split('\n').map((line) => line.split('\t'));

test('every guide has its test here', () => {
  const source = readFileSync(__filename, 'utf8');

  expect(readdirSync(GUIDES).filter((guide) => !source.includes(`follow('${guide}'`))).toEqual([]);
});

test(
  'a reported mail is read, scanned privately and taken to a case',
  async () => {
    const [scam, honest] = ['paypal-account-verify', 'bakery'].map((name) =>
      stack.lab.link(`https://${name}.example/`),
    );
    const html = `<a href="${safeLink(scam)}">www.paypal.com</a> <a href="${honest}">Our bread</a>`;
    const [, links, verdicts, opened] = await follow('triage-a-mail.md', {
      'reported.eml': eml({ html }),
    });

    expect(links).toMatch(/service@bank.*paypal-account-verify/s);
    expect(rowsOf(verdicts).sort()).toEqual([
      ['clean', 'bakery.example', expect.any(String)],
      ['malicious', 'paypal-account-verify.example', expect.stringMatching(/\w/)],
    ]);
    expect(await stack.db('scans').distinct().pluck('visibility')).toEqual(['private']);
    expect(await stack.db('cases').select('id', 'status')).toEqual([JSON.parse(opened)]);
    expect(mailAbout('paypal-account-verify.example')).toEqual([]);
  },
  PATIENCE_MS,
);

test(
  'a brand is taught, and its copy is found, told of and taken to a case',
  async () => {
    for (const [host, site] of Object.entries(BANK_SITES)) stack.lab.sites.set(host, site);
    const [taught, , , names, opened] = await follow('protect-your-brand.md');

    expect(taught).toMatch(/^Larkfield Bank .*: ready.*Its login asks for: .*password/is);
    expect(rowsOf(names)[0]).toEqual(['phishing', 'larkfie1dbank.example']);
    expect(rowsOf(names)).toContainEqual(['parked', 'larkfeildbank.example']);
    expect(opened).toBe('larkfie1dbank.example');
    expect(JSON.stringify(await stack.db('cases'))).toContain('larkfie1dbank.example');
    expect(mailAbout('larkfie1dbank.example').map(({ mail }) => mail.to.text)).toEqual([
      'security@larkfieldbank.example',
    ]);
  },
  PATIENCE_MS,
);

test(
  "a campaign's sites are grouped, and notices about them go out",
  async () => {
    const urls = CAMPAIGN_URLS.slice(0, 2);
    const hosts = urls.map((url) => new URL(url).hostname).sort();
    const list = urls.map((url) => stack.lab.link(url).replace('http', 'hxxp')).join('\n');
    const [, sites, opened, followed] = await follow('take-down-a-campaign.md', {
      'links.txt': list,
    });

    expect(rowsOf(sites).sort()).toEqual(
      hosts.map((host) => ['up', host, expect.stringContaining('chat bot')]),
    );
    expect(JSON.parse(opened)).toEqual({ opened: 2, skipped: [] });
    expect(rowsOf(followed).sort()).toEqual(hosts.map((host) => ['up', 'submitted', host]));
    await eventually(() => hosts.every((host) => mailAbout(host).length > 0));
  },
  PATIENCE_MS,
);

test(
  "a script for urlscan.io's API scans, searches and reads its quota",
  async () => {
    const [, verdict, searched] = await follow('switch-from-urlscan.md');

    expect(JSON.parse(verdict)).toEqual({
      malicious: true,
      hasVerdicts: true,
      brands: ['MetaMask'],
    });
    expect(readFileSync(path.join(folder, 'page.png'), 'latin1').slice(1, 4)).toBe('PNG');
    expect(searched.split('\n')).toEqual(['MetaMask - Restore your wallet', '4999']);
  },
  PATIENCE_MS,
);
