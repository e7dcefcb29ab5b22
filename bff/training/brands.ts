// Writes the directory of brands from `DATA/brands`.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { decodeHTML } from 'entities';
import wordListPath from 'word-list';
import { brandFrom } from '../src/brands/built-in/brand-row';
import muchImitated from '../src/brands/built-in/much-imitated.json';
import { BrandCatalogue } from '../src/brands/catalogue';
import { keyOf, wordsOf } from '../src/brands/words';
import { dataFolder } from './data-folder';

const SHORTEST_DISTINCT = 5;
/** A name's brackets may say which country or which customers an entry is for. */
const QUALIFIER = /^(?:[A-Z]{2}|Personal|Business|Czech|For .*|épargne.*)$/;

const SOFTWARE =
  /backup|cloud|communication|creativity|developer|education|email|hosting|identity|iot|marketing|other|remote|security|task/;
/** Sister domains that the source lacks. */
const MORE_SISTERS = [['activecampaign.com', 'activehosted.com']];

const folder = path.join(dataFolder('brands'), 'brands');
const linesOf = (file: string): string[] =>
  readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean);
const dictionary = new Set(['a', 'i', ...linesOf(wordListPath)]);
const sisterGroups = linesOf(path.join(folder, 'sister-domains.txt'))
  .map((line) => line.split(' '))
  .concat(MORE_SISTERS);
const chosen = new BrandCatalogue(muchImitated.map(brandFrom));

interface Entry {
  names: string[];
  domains: string[];
  isSoftware: boolean;
}

/** "Deutsche Bahn (DB) [DE]" has two names. */
function namesIn(written: string): string[] {
  const names = decodeHTML(written)
    .replaceAll(',', '')
    .split(/[()[\]/]/)
    .map((part) => part.trim());
  return names.filter((name, at) => keyOf(name) && (at === 0 || !QUALIFIER.test(name)));
}

function marked(name: string): string {
  const words = wordsOf(name.replace(/\.(?:com|net|org|io)$/i, ''));
  const isOrdinary =
    words.join('').length < SHORTEST_DISTINCT || words.every((word) => dictionary.has(word));
  return isOrdinary ? `~${name}` : name;
}

function sistersOf(domains: string[], others: string[] = []): string {
  const all = [...domains, ...others];
  const groups = sisterGroups.filter((group) => group.some((domain) => all.includes(domain)));
  return [...new Set([...others, ...groups.flat()])]
    .filter((domain) => !domains.includes(domain))
    .join(' ');
}

// Entries of one name, such as a bank's in several countries, become one brand.
const entries = new Map<string, Entry>();
for (const line of linesOf(path.join(folder, 'sites.tsv')).slice(1)) {
  const [written = '', domains = '', categories = ''] = line.split('\t');
  const names = namesIn(written);
  const first = keyOf(names[0] ?? '');
  const key = keyOf(chosen.names.byKey.get(first)?.brand.name ?? first);
  const known = entries.get(key);
  entries.set(key, {
    isSoftware: SOFTWARE.test(categories),
    names: known?.names ?? names.filter((name) => !chosen.names.byKey.has(keyOf(name))),
    domains: [
      ...new Set([
        ...(known?.domains ?? []),
        ...domains
          .toLowerCase()
          .replace(/\bwww\./g, '')
          .split(' '),
      ]),
    ],
  });
}

const additions = chosen.brands
  .map(({ name, domains }) => [name, '', sistersOf(domains, entries.get(keyOf(name))?.domains)])
  .filter(([, , sisters]) => sisters);
const others = [...entries]
  .filter(([key]) => key && !chosen.names.byKey.has(key))
  .map(([, { names, domains, isSoftware }]) => {
    const row = [
      names.map(marked).join(', '),
      domains.join(' '),
      sistersOf(domains),
      isSoftware ? 'software' : '',
    ];
    return row.slice(0, row.findLastIndex(Boolean) + 1);
  });
const rows = [...additions, ...others].map((row) => JSON.stringify(row));
writeFileSync(
  new URL('../src/brands/built-in/directory.json', import.meta.url),
  `[\n${rows.join(',\n')}\n]\n`,
);
console.log(
  `Wrote ${others.length} brands, and sister domains for ${additions.length} much imitated ones.`,
);
