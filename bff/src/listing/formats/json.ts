import { readFileSync, statSync } from 'node:fs';
import { parseJson } from '../../platform/json';
import { hasAddressHeading } from './columns';
import { isRecord, SAMPLE_RECORDS, valueReaderFor } from './json-records';
import { allow, BadList, type Meaning, type OnItem } from './meaning';
import { isStixObject } from './stix';

/** A JSON document is parsed whole, unlike the other formats. */
const MOST_JSON_MB = 250;
const LISTING_KEY =
  /^(?:blacklist|blocklist|deny|denylist|denysub|domains|urls|hosts|entries|items|data|objects)$/i;
/** MetaMask's allowlist clears subdomains too, but not the paths that it lists on an allowed host. */
const CLEARING_KEY = /^(?:whitelist|allowlist)$/i;
/** polkadot-js names platforms here, whose subdomains may still be listed. */
const PLATFORM_KEY = /^allow$/i;
const ERROR_KEY = /^(?:error|errors|message)$/i;

/** Reads an array, or an object that holds arrays, as MetaMask's list and a STIX bundle do. Returns which format it was. */
export function readJsonDocument(textFile: string, onItem: OnItem): 'json' | 'stix' {
  const sections = sectionsOf(parseFile(textFile));
  let position = 0;
  for (const { key, values } of sections) {
    const readValue = valueReaderFor(values.slice(0, SAMPLE_RECORDS));
    const isListing = LISTING_KEY.test(key);
    const asAllowed = (meaning: Meaning): Meaning =>
      meaning.kind === 'block'
        ? allow(meaning.address, CLEARING_KEY.test(key) ? 'subdomains' : 'itself')
        : meaning;
    for (const value of values) {
      const meanings = readValue(value);
      onItem(
        ++position,
        typeof value === 'string' ? value : JSON.stringify(value),
        isListing ? meanings : meanings.map(asAllowed),
      );
    }
  }
  return sections.some(({ values: [first] }) => isRecord(first) && isStixObject(first))
    ? 'stix'
    : 'json';
}

function parseFile(textFile: string): unknown {
  if (statSync(textFile).size > MOST_JSON_MB * 1024 * 1024)
    throw new BadList(
      `It is a JSON document of more than ${MOST_JSON_MB} MB. Use JSON Lines or another format.`,
    );
  const text = readFileSync(textFile, 'utf8').trimEnd();
  // Comments or a Markdown fence may stand around the document.
  const start = text.search(/^[ \t]{0,200}[[{]/m);
  const document = parseJson(text.slice(start, text.endsWith('```') ? -3 : undefined));
  if (document === undefined)
    throw new BadList(
      'It is not valid JSON. It may be cut short, or have a missing or extra comma.',
    );
  return document;
}

function sectionsOf(document: unknown): { key: string; values: unknown[] }[] {
  if (!isRecord(document)) return [{ key: 'items', values: [document].flat() }];
  const sections = Object.entries(document).flatMap(([key, values]) =>
    Array.isArray(values) &&
    [LISTING_KEY, CLEARING_KEY, PLATFORM_KEY].some((kind) => kind.test(key))
      ? { key, values: values as unknown[] }
      : [],
  );
  if (sections.some(({ key }) => LISTING_KEY.test(key))) return sections;

  // JSON Lines with a single line looks like this. So does a server's error message, which may link to its manual.
  const keys = Object.keys(document);
  if (
    isStixObject(document) ||
    (hasAddressHeading(keys) && !keys.some((key) => ERROR_KEY.test(key)))
  )
    return [{ key: 'items', values: [document] }];
  throw new BadList(
    'It is a JSON object with no list under a key such as "domains" or "blacklist".',
  );
}
