import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileToRead, fileToWrite } from './backup-file';

const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'phishdown backup ')));
const at = (name) => path.join(folder, name);
beforeAll(() => {
  writeFileSync(at('old.dump'), '');
  symlinkSync('old.dump', at('latest.dump'));
  symlinkSync('unmounted/site.dump', at('dangling.dump'));
  execFileSync('mkfifo', [at('pipe')]);
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([fileToWrite, fileToRead])('%p follows a link, and takes only a plain file', (fileOf) => {
  expect(fileOf(at('old.dump'))).toBe(at('old.dump'));
  expect(fileOf(at('latest.dump'))).toBe(at('old.dump'));
  expect(() => fileOf(folder)).toThrow(`is a folder. Name a file, such as ${at('phishdown.dump')}`);
  expect(() => fileOf(at('new/'))).toThrow('is a folder');
  expect(() => fileOf('')).toThrow('Name a file');
  for (const name of ['-', at('pipe')]) expect(() => fileOf(name)).toThrow('a pipe or a device');
  for (const name of ['dangling.dump', 'none/site.dump', 'old.dump/site.dump'])
    expect(() => fileOf(at(name))).toThrow('does not exist');
});

test('a new file can be written, and not read', () => {
  expect(fileToWrite(at('new.dump'))).toBe(at('new.dump'));
  expect(() => fileToRead(at('new.dump'))).toThrow('does not exist');
});
