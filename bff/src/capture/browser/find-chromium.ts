import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

const HEADLESS_SHELLS = ['chromium-headless-shell', 'chrome-headless-shell', 'headless_shell'];
const FULL_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
const MAC_BROWSERS = ['Chromium', 'Google Chrome'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

/** The named browser if it exists, else the machine's; the headless shell is twice as fast. */
export function findChromium(named: string | undefined): string | null {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const inFolders = (names: string[], where: string[]): string[] =>
    names.flatMap((name) => where.map((folder) => path.join(folder, name)));
  const candidates = named
    ? [path.resolve(named), ...inFolders([named], folders)]
    : [
        ...inFolders(HEADLESS_SHELLS, [...folders, ...playwrightFolders()]),
        ...inFolders(FULL_BROWSERS, folders),
        ...MAC_BROWSERS,
      ];
  return candidates.find(isProgram) ?? null;
}

function playwrightFolders(): string[] {
  const cache = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  const root = process.env.PLAYWRIGHT_BROWSERS_PATH ?? path.join(homedir(), cache, 'ms-playwright');
  if (!existsSync(root)) return [];
  const newestFirst = readdirSync(root)
    .filter((name) => name.startsWith('chromium_headless_shell-'))
    .sort()
    .reverse();
  return newestFirst.flatMap((install) =>
    readdirSync(path.join(root, install)).map((build) => path.join(root, install, build)),
  );
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
