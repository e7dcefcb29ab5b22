import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const ROOT = path.resolve(__dirname, '../..');
const SOURCES = [
  'shell/src',
  'shell/sdk/src',
  'bff/contract/src',
  'mfe-scanner/src',
  'mfe-threat-feed/src',
  'mfe-reports/src',
];

/** The source folder of each page that a visitor has not opened. */
export const TEAM_FOLDERS = {
  '/review': 'mfe-reports/src/review',
  '/keys': 'mfe-reports/src/keys',
  '/webhooks': 'mfe-reports/src/webhooks',
  '/brands': 'mfe-threat-feed/src/brands',
  '/campaigns': 'mfe-threat-feed/src/campaigns',
  '/batches': 'mfe-scanner/src/batch',
  '/search': 'mfe-scanner/src/search',
};

/** Wording that only this folder's source holds. It survives minifying, so it shows where that code went. */
export function wordingOf(folder) {
  const files = SOURCES.flatMap((source) =>
    readdirSync(path.join(ROOT, source), { recursive: true }).map((file) => `${source}/${file}`),
  ).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const textOf = (isInside) =>
    files
      .filter((file) => file.startsWith(`${folder}/`) === isInside)
      .map((file) => readFileSync(path.join(ROOT, file), 'utf8'))
      .join('\n')
      .replaceAll(/\s+/g, ' ');
  const elsewhere = textOf(false);
  const phrases = textOf(true).match(/\b[A-Z][a-z]+(?: [a-z]+){3,}/g);
  return phrases.filter((phrase) => !elsewhere.includes(phrase));
}
