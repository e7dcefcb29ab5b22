import { renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { ruleText, runCommand, useFolders, writeFiles } from '../../testing/kit-rules';
import { MOST, withinLimits } from './files';
import { folderSource } from './folder-source';
import { rulesInUse } from './rule-set';

const folderOf = useFolders();
const RULE = ruleText({ 'html|contains': 'héron-7f3a' });
const idsOf = ({ rules }) => rules.map(({ id }) => id);

test('reads files however they were saved, and skips each bad one by name', async () => {
  const folder = folderOf({
    'a-windows.YML': `\uFEFF${RULE.replaceAll('\n', '\r\n')}`,
    'b-utf16.yml': Buffer.from(`\uFEFF${RULE}`, 'utf16le'),
    'deep/er/c.yaml': RULE,
    'deep/z/c.yml': RULE,
    'broken.yml': 'detection: [',
    'huge.yml': RULE + '#'.repeat(MOST.fileBytes),
    'README.md': 'Not a rule.',
    '.github/ci.yml': 'on: push',
  });
  symlinkSync(folder, path.join(folder, 'deep/loop'));
  symlinkSync(path.join(folder, 'nowhere'), path.join(folder, 'gone.yml'));
  const set = await folderSource(folder, 'own')();

  expect(idsOf(set)).toEqual(['a-windows', 'b-utf16', 'c']);
  for (const { selections } of set.rules)
    expect(selections.get('mark')[0][0].values).toEqual(['héron-7f3a']);
  expect(set.skipped).toEqual([
    { file: 'broken.yml', cause: expect.stringContaining('line 1') },
    { file: 'deep/z/c.yml', cause: expect.stringContaining('already that of deep/er/c.yaml') },
    { file: 'gone.yml', cause: 'It cannot be read.' },
    { file: 'huge.yml', cause: 'It is larger than 64 kB.' },
  ]);
});

test('files beyond the limits on number and total size are skipped', () => {
  const kept = (length, bytes) =>
    withinLimits(Array.from({ length }, (_, at) => ({ name: `${at}.yml`, bytes }))).filter(
      ({ fault }) => !fault,
    ).length;
  expect([kept(6000, 1), kept(200, MOST.fileBytes)]).toEqual([5000, 128]);
});

test('a change is picked up, and a folder that has gone keeps its last rules', async () => {
  const folder = folderOf({ 'a.yml': RULE });
  const read = folderSource(folder, 'own');
  expect(idsOf(await read())).toEqual(['a']);
  writeFiles(folder, { 'a.yml': `${RULE}id: renamed`, 'b.yml': RULE });
  expect(idsOf(await read())).toEqual(['renamed', 'b']);
  renameSync(folder, `${folder}-moved`);
  expect(await read()).toMatchObject({ rules: { length: 2 }, error: 'There is no such folder.' });
});

test('an own rule replaces the public one of the same id', async () => {
  const sets = await Promise.all([
    folderSource(folderOf({ 'a.yml': RULE, 'b.yml': RULE }), 'public')(),
    folderSource(folderOf({ 'a.yml': RULE }), 'own')(),
  ]);
  expect(rulesInUse(sets).map(({ id, origin }) => `${origin} ${id}`)).toEqual([
    'public b',
    'own a',
  ]);
});

test('`phishdown score` reads a folder, and leaves a web address alone', async () => {
  const line = JSON.stringify({ url: 'garden.example', html: '<p id="héron-7f3a">Hello</p>' });
  const score = async (IOK_RULES_URL) => {
    const { output, errors } = await runCommand(['score'], { IOK_RULES_URL }, line);
    return { errors, ids: JSON.parse(output).findings.map(({ id }) => id) };
  };
  expect(await score(folderOf({ 'a.yml': RULE, 'bad.yml': 'x' }))).toEqual({
    ids: expect.arrayContaining(['known-kit']),
    errors: 'The kit rule bad.yml was skipped. It has no "detection" section.\n',
  });
  expect(await score('http://127.0.0.1:1/rules.zip')).toEqual({
    ids: expect.not.arrayContaining(['known-kit']),
    errors: '',
  });
});
