// Run by `npm run test:system`, since it needs dnsmasq, unbound-checkconf and named-checkzone.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listingOf, withList } from '../../../testing/lists';
import { useStack } from '../../../testing/stack';

const LONGEST = `${['a', 'b', 'c'].map((letter) => letter.repeat(63)).join('.')}.${'d'.repeat(53)}.example`;
const NAMES = [
  'bad.example',
  'sub.bad.example',
  'bänk.example',
  '_under.score.example',
  '-dash-.example',
  '0.example',
  LONGEST,
];

const stack = useStack((lab) => withList(lab, NAMES));
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-exports-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['dnsmasq', (file) => ['dnsmasq', '--test', `--conf-file=${file}`]],
  ['unbound', (file) => ['unbound-checkconf', file]],
  ['rpz', (file) => ['named-checkzone', 'phishdown.rpz.example', file]],
])('the real program accepts the %s export, and not a broken one', async (format, commandFor) => {
  const verdictOn = (content) => {
    const file = path.join(folder, format);
    writeFileSync(file, content);
    const [program, ...args] = commandFor(file);
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const { error, status, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8' });
    if (error) throw new Error(`Install Debian's dnsmasq-base, unbound and bind9-utils. ${error}`);
    return { status, output: stdout + stderr };
  };
  expect(await listingOf(stack).imported()).toMatchObject([{ entries: NAMES.length }]);
  const content = await (await stack.get(`/api/blocklist.${format}`)).text();
  expect(content).toContain('xn--bnk-qla.example');
  expect(verdictOn(content)).toEqual({ status: 0, output: expect.not.stringMatching(/warning/i) });
  expect(verdictOn(`${content}not a line\n`).status).not.toBe(0);
});
