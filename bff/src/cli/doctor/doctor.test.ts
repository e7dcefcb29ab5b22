import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { startLab } from '../../../lab/lab';
import { spawnProduct } from '../../../lab/product';
import { useMigratedDatabase } from '../../../testing/migrated-database';

const database = useMigratedDatabase();
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-doctor-'));
let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(async () => {
  await lab.close();
  rmSync(folder, { recursive: true });
});

async function doctor(settings) {
  const child = spawnProduct(['doctor'], settings);
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const named = (outcome) =>
    [...output.matchAll(new RegExp(`^${outcome} +(.+?)  `, 'gm'))].map(([, name]) => name);
  return { code, output: output + errors, named };
}

const working = () => ({
  ...lab.settings,
  ...lab.vendorSettings,
  ...lab.messageSettings,
  DATABASE_URL: database.url,
  LIST_SOURCES: process.execPath,
  CHROMIUM_SANDBOX: '0',
});

test('passes a working set-up, and sends and submits nothing', async () => {
  const { code, named } = await doctor(working());
  expect(named('warn')).toEqual(['Browser', 'Workers']);
  expect(named('ok').join()).toBe(
    'Disk,Database,DNS,Web access,Team Cymru,Abusix,Mail,RDAP,urlscan.io,VirusTotal,Telegram,List',
  );
  expect(code).toBe(0);
  expect(lab.smtp.inbox).toEqual([]);
  for (const { path: asked } of [...lab.urlscan.calls, ...lab.virusTotal.calls])
    expect(asked).toMatch(/quotas$/);
});

test('goes on after each failure, names its remedy, and prints no key', async () => {
  const wrongServer = new URL(lab.telegram.url).host;
  const { code, output, named } = await doctor({
    ...working(),
    CHROMIUM_PATH: '/no/such/browser',
    MIN_FREE_DISK_MB: '1000000000',
    DATABASE_URL: Object.assign(new URL(database.url), { password: 'SECRET', pathname: 'missing' })
      .href,
    ARTIFACT_STORE_URL: `http://id:SECRET@${wrongServer}/bucket`,
    CANARY_URLS: 'http://no-such-site.example/',
    SMTP_URL: `smtps://user:SECRET@${wrongServer}`,
    RDAP_BOOTSTRAP_URL: `http://${wrongServer}`,
    URLSCAN_API_KEY: 'SECRET',
    VIRUSTOTAL_API_KEY: 'SECRET',
    TELEGRAM_BOT_TOKEN: '1:SECRET',
    LIST_SOURCES: `http://${wrongServer}/list.txt?key=SECRET`,
  });
  expect(named('FAIL').join()).toBe(
    'Browser,Disk,Database,Bucket,DNS,Web access,Team Cymru,Abusix,Mail,RDAP,urlscan.io,VirusTotal,Telegram,List',
  );
  expect(output.match(/To mend it/g)).toHaveLength(14);
  expect(output).not.toContain('SECRET');
  expect(code).toBe(1);
});

test("offline it asks nobody, and it finds Playwright's browser under XDG_CACHE_HOME", async () => {
  const build = path.join(folder, 'ms-playwright/chromium_headless_shell-1/any-platform');
  mkdirSync(build, { recursive: true });
  symlinkSync(process.env.CHROMIUM_PATH, path.join(build, 'chrome-headless-shell'));
  const { output, named } = await doctor({
    ...(process.platform === 'linux'
      ? { XDG_CACHE_HOME: folder, PLAYWRIGHT_BROWSERS_PATH: '' }
      : { PLAYWRIGHT_BROWSERS_PATH: path.join(folder, 'ms-playwright') }),
    PATH: folder,
    CHROMIUM_PATH: '',
    DATA_DIR: path.join(folder, 'data'),
    URLSCAN_API_KEY: 'key',
  });
  // With that PATH, a browser that is a shell script may fail to start, but it has been found.
  expect(output).toMatch(/ Browser +(?:Chromium|The browser does not start)/);
  expect(named('off').join()).toBe(
    'Database,Workers,Bucket,Public rules,DNS,Web access,Team Cymru,Abusix,Mail,RDAP,urlscan.io,VirusTotal,Telegram',
  );
});

test('before the first start, it measures the disk that DATA_DIR will be on, and names a missing file', async () => {
  const dataDir = path.join(folder, 'not/yet');
  const { output } = await doctor({
    CHROMIUM_PATH: '/no/such/browser',
    DATA_DIR: dataDir,
    MIN_FREE_DISK_MB: '1000000000',
    LIST_SOURCES: path.join(folder, 'missing.txt'),
  });
  expect(output).toContain(`MB is free in ${dataDir},`);
  expect(output).toMatch(/^FAIL +List +There is no such file\.$/m);
});
