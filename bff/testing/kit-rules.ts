import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { stringify } from 'yaml';
import { spawnProduct } from '../lab/product';

/** A rule's YAML, with one selection. */
export function ruleText(selection, more = {}) {
  return stringify({
    title: 'Heron kit',
    detection: { mark: selection, condition: 'mark' },
    tags: ['kit'],
    ...more,
  });
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

/** Gives a function that makes a folder of these files. The folders are removed after the tests. */
export function useFolders() {
  const root = mkdtempSync(path.join(tmpdir(), 'phishdown-rules-'));
  afterAll(() => rmSync(root, { recursive: true }));
  return (files = {}) => {
    const folder = mkdtempSync(path.join(root, 'set-'));
    writeFiles(folder, files);
    return folder;
  };
}

export async function runCommand(args, settings, input = '') {
  const child = spawnProduct(args, settings);
  child.stdin.end(input);
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, output, errors };
}
