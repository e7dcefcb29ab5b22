import { addressColumn, BadList, type ListFile } from './list-file';

const LISTING_KEYS =
  /^(?:blacklist|blocklist|deny|denylist|denysub|domains|urls|hosts|entries|items|data)$/i;
const CLEARING_KEYS = /^(?:whitelist|allowlist)$/i;

/** An array of addresses or of records, or an object that holds such arrays, as MetaMask's and polkadot's do. */
export function readJsonList(text: string): ListFile {
  const document = parse(text);
  if (Array.isArray(document)) return { items: itemsOf(document) };
  const under = (keys: RegExp): string[] =>
    Object.entries(document).flatMap(([key, value]) =>
      keys.test(key) && Array.isArray(value) ? itemsOf(value) : [],
    );
  if (!Object.keys(document).some((key) => LISTING_KEYS.test(key)))
    throw new BadList(
      'It is a JSON object with no list under a key such as "domains" or "blacklist".',
    );
  return {
    items: under(LISTING_KEYS),
    exceptions: under(CLEARING_KEYS),
    platforms: under(/^allow$/),
  };
}

function parse(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch {
    throw new BadList('It is not valid JSON, and may have been cut short.');
  }
}

function itemsOf(values: unknown[]): string[] {
  return values.map((value) => {
    const item: unknown =
      value && typeof value === 'object'
        ? Object.values(value)[addressColumn(Object.keys(value))]
        : value;
    return typeof item === 'string' ? item : '';
  });
}
