import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { baseDomainOf } from '../src/urls/host';
import { parseTarget } from '../src/urls/parse-target';

export const FOLDS = 5;
const HELD_OUT_SHARE = 0.15;

export interface Example {
  url: URL;
  html?: string;
  isPhishing: boolean;
  source: string;
  /** By registrable domain, so that no site is on both sides. */
  fold: number;
}

function digestOf(hostname: string): Buffer {
  return createHash('sha256').update(baseDomainOf(hostname)).digest();
}

export function foldOf(hostname: string): number {
  return digestOf(hostname).readUInt32BE(4) % FOLDS;
}

/** Do not read the errors on these domains, so that some figures stay free of tuning. */
export function isHeldOut({ url }: Pick<Example, 'url'>): boolean {
  return digestOf(url.hostname).readUInt32BE(0) / 2 ** 32 < HELD_OUT_SHARE;
}

/** `urls/phishing.tsv` and `urls/benign.tsv`: a header, then the URL and its source. */
export function loadUrls(folder: string): Example[] {
  return ['phishing', 'benign'].flatMap((label) =>
    linesOf(readFileSync(path.join(folder, 'urls', `${label}.tsv`)))
      .slice(1)
      .flatMap((line) => {
        const [url = '', source = ''] = line.split('\t');
        return example({ url, source, label });
      }),
  );
}

/** `pages/*.jsonl.gz`: one `{url, html, label, source}` a line. */
export function loadPages(folder: string): Example[] {
  return readdirSync(path.join(folder, 'pages'))
    .sort()
    .flatMap((file) => linesOf(gunzipSync(readFileSync(path.join(folder, 'pages', file)))))
    .flatMap((line) => example(JSON.parse(line) as Row));
}

interface Row {
  url: string;
  html?: string;
  label: string;
  source: string;
}

function example({ url: text, html, label, source }: Row): Example[] {
  try {
    const url = parseTarget(text);
    return [{ url, html, source, isPhishing: label === 'phishing', fold: foldOf(url.hostname) }];
  } catch {
    // A few list entries are not addresses, and could not be scanned either.
    return [];
  }
}

function linesOf(bytes: Buffer): string[] {
  return bytes.toString().split('\n').filter(Boolean);
}
