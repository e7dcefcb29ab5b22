import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as shared from './shared-zod';

const root = path.resolve(__dirname, '../../../..');
const remotes = readdirSync(root).filter((name) => name.startsWith('mfe-'));
const TYPES = /^(?:infer|input|output|util|Zod\w+)$/;

function zodNames(folder) {
  const source = path.join(root, folder, 'src');
  return readdirSync(source, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(path.join(source, file), 'utf8').matchAll(/\bz\s*\.(\w+)/g),
    ])
    .map(([, name]) => name)
    .filter((name) => !TYPES.test(name));
}

// The type checker sees all of zod, so only this test notices a name that is not shared.
test('the shared part of zod is what the contract and the front end use', () => {
  const used = new Set(['bff/contract', 'shell', 'shell/sdk', ...remotes].flatMap(zodNames));
  expect(Object.keys(shared).sort()).toEqual([...used].sort());
});
