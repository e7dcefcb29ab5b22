import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { usableCores } from './cores';

const version1 = (quota) => ({
  'cpu/cpu.cfs_quota_us': `${quota}\n`,
  'cpu/cpu.cfs_period_us': '100000\n',
});

test.each([
  ['no cgroup', {}, 64],
  ['no quota', { 'cpu.max': 'max 100000\n' }, 64],
  ['a quota of two cores', { 'cpu.max': '200000 100000\n' }, 2],
  ['a quota of half a core', { 'cpu.max': '25000 50000\n' }, 1],
  ['a quota above the machine', { 'cpu.max': '9000000 100000\n' }, 64],
  ['version 1 and no quota', version1(-1), 64],
  ['version 1 and a quota of three cores', version1(300_000), 3],
])('a machine of 64 cores with %s', (_what, files, cores) => {
  const cgroup = mkdtempSync(path.join(tmpdir(), 'phishdown-cgroup-'));
  mkdirSync(path.join(cgroup, 'cpu'));
  for (const [file, text] of Object.entries(files)) writeFileSync(path.join(cgroup, file), text);
  const usable = usableCores(cgroup, 64);
  rmSync(cgroup, { recursive: true });

  expect(usable).toBe(cores);
});
