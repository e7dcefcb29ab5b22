// Made-up scans for the search's benchmark. The product's own code indexes one block of them, and SQL copies that
// block, each time with the digits in its names and hashes swapped, so that those stay as rare as real ones.
import { createHash } from 'node:crypto';
import type { SearchField } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { factsFrom } from '../src/search/facts/reported';
import { bitsOfSlots, BLOCK_SIZE, MOST_SLOTS } from '../src/search/index/bitmaps';
import type { Entry } from '../src/search/index/entry';
import { replaceEntries } from '../src/search/index/store';
import { numberTerms, SCALES } from '../src/search/index/terms';

const BRANDS = ['PayPal', 'Microsoft', 'DHL', 'MetaMask', 'Netflix', 'Apple', 'Chase', 'Coinbase'];
const WORDS = ['shop', 'news', 'garden', 'travel', 'cloud', 'studio', 'market', 'health', 'photo'];
const LURES = ['login', 'secure', 'verify', 'account', 'support'];
const SUFFIXES = ['com', 'com', 'net', 'org', 'pages.dev', 'top', 'xyz'];
const SECONDS_APART = 32;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');
/** It has no digit, so it is the same in every copy. */
export const LIBRARY_HASH = 'abcdef'.repeat(11).slice(0, 64);

/** The host of the oldest malicious scan. */
export const RARE_HOST = valuesOf(0).host[0] as string;

function valuesOf(
  slot: number,
): Partial<Record<SearchField, (string | number | null)[]>> & { host: string[] } {
  const draw = (what: string, below: number): number =>
    parseInt(hashOf(`${what} ${slot}`).slice(0, 8), 16) % below;
  /** The first of a list is the commonest. */
  const skewed = (what: string, below: number): number =>
    draw(what, draw(`${what} limit`, below) + 1);
  const pick = (what: string, list: string[]): string => list[skewed(what, list.length)] as string;
  const isBad = slot === 0 || draw('verdict', 3) === 0;
  const brand = isBad ? pick('brand', BRANDS) : null;
  const name = brand ? `${brand.toLowerCase()}-${pick('lure', LURES)}` : pick('name', WORDS);
  const host = `${name}${100_000 + draw('number', 900_000)}.${pick('suffix', SUFFIXES)}`;
  const network = skewed('network', 100);
  const usesLibrary = draw('library', 2) === 0;
  return {
    host: [host],
    domain: [host, 'fonts.common.example', `cdn.${pick('cdn', WORDS)}.example`],
    url: [`https://${host}/${pick('path', isBad ? LURES : WORDS)}`],
    ip: [`10.${network}.${draw('subnet', 16)}.${draw('address', 256)}`, '192.0.2.1'],
    asn: [`AS${64_500 + network}`],
    network: [`Hosting ${network}`],
    country: [pick('country', ['US', 'NL', 'DE', 'SG'])],
    cert: [hashOf(`cert ${slot}`)],
    issuer: [pick('issuer', ["Let's Encrypt", 'Google Trust Services'])],
    registrar: [`Registrar ${skewed('registrar', 30)}`],
    title: [brand ? `Sign in to your ${brand} account` : `Welcome to the ${name}`],
    brand: [brand],
    finding: isBad ? ['brand-login', 'new-domain'] : [],
    hash: [hashOf(`page ${slot}`), usesLibrary ? LIBRARY_HASH : null],
    verdict: [isBad ? 'malicious' : 'clean'],
    score: [isBad ? 50 + draw('score', 51) : draw('score', 10)],
  };
}

function entryFor(slot: number): Entry {
  const values = valuesOf(slot);
  const first = (field: SearchField): string | null =>
    (values[field]?.[0] as string | null) ?? null;
  const url = first('url') ?? '';
  return {
    scan_id: BLOCK_SIZE + slot,
    is_private: slot % 10 === 9,
    key_id: null,
    shown: {
      uuid: crypto.randomUUID(),
      url,
      finalUrl: url,
      title: first('title'),
      brand: first('brand'),
      ip: first('ip'),
      asn: Number(first('asn')?.slice(2)),
      network: first('network'),
    },
    facts: Object.entries(values).flatMap(([field, each]) => factsFrom(field as SearchField, each)),
  };
}

/** Fills whole blocks until there are `count` scans or more, the newest of them made just now. */
export async function seedScans(db: Database, count: number): Promise<void> {
  const blocks = Math.ceil(count / BLOCK_SIZE);
  const entries = Array.from({ length: BLOCK_SIZE }, (_none, slot) => entryFor(slot));
  await replaceEntries(
    db,
    entries.map(({ scan_id }) => scan_id),
    () => entries,
  );
  const swapped = (text: string): string => `translate(${text}, '0123456789', digits)`;
  const start = Math.floor(Date.now() / 1000) - (blocks + 1) * BLOCK_SIZE * SECONDS_APART;
  await db.raw(`
    set local maintenance_work_mem = '512MB';
    alter table search_terms drop constraint search_terms_pkey;
    create temporary table copies on commit drop as
      select copy, (select string_agg(digit::text, '' order by md5(digit || ' ' || copy)) from generate_series(0, 9) digit) as digits
      from generate_series(2, ${blocks}) copy;
    create temporary table terms on commit drop as
      select *, term ~ '^(host|domain|url|hash|cert)' as is_swapped from search_terms;
    create temporary table entries on commit drop as
      select scan_id - ${BLOCK_SIZE} as slot, is_private, texts, shown, facts->0->>'value' as host,
        facts->-2->>'value' as verdict, (facts->-1->>'value')::int as score from search_scans;
    insert into search_terms
      select copy, case when is_swapped then ${swapped('term')} else term end, slots, bits
      from copies, lateral (select * from terms where copy > 0 offset 0) terms;
    insert into search_scans
      select copy * ${BLOCK_SIZE} + slot, is_private, null,
        texts || jsonb_build_object(${['host', 'domain', 'url'].map((field) => `'${field}', ${swapped(`texts->>'${field}'`)}`).join()}),
        shown, '[]'
      from copies, lateral (select * from entries where copy > 0 offset 0) entries;
    insert into scans (id, url, host, status, stage, verdict, malicious_score, created_at, completed_at)
      select id, 'https://' || host, host, 'completed', 'done', verdict, score, at, at
      from generate_series(1, ${blocks}) copy, lateral (select *, copy * ${BLOCK_SIZE} + slot as id from entries offset 0) entries,
        to_timestamp(${start} + id * ${SECONDS_APART}) at;
    ${dateTerms(start, blocks)}
    alter table search_terms add primary key (term, block)`);
  await db.raw('vacuum analyze');
}

/** Dates differ in every copy, so their terms are written here. One made by the product lends them its spelling. */
function dateTerms(start: number, blocks: number): string {
  return numberTerms(SCALES.date, 0n)
    .map((zero, level) => {
      const [name = '', digits = ''] = zero.split(' ');
      const number = `(${start}::bigint + id * ${SECONDS_APART}) >> ${level * SCALES.date.step}`;
      return `insert into search_terms
        select block, '${name} ' || lpad(to_hex(number), ${digits.length}, '0'),
          case when cardinality(slots) <= ${MOST_SLOTS} then slots end,
          case when cardinality(slots) > ${MOST_SLOTS} then ${bitsOfSlots('slots')} end
        from (select id / ${BLOCK_SIZE} as block, ${number} as number, array_agg((id % ${BLOCK_SIZE})::smallint) as slots
              from generate_series(${BLOCK_SIZE}, ${(blocks + 1) * BLOCK_SIZE - 1}) id group by 1, 2) groups;`;
    })
    .join('\n');
}
