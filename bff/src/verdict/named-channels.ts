// The ways by which a page's maker gets data, money or calls: chat bots, wallets and phone numbers.
import { createHash } from 'node:crypto';
import { findPhoneNumbersInText, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { LRUCache } from 'lru-cache';
import { base58btc } from 'multiformats/bases/base58';
import type { PageContent } from '../capture/page/types';
import { withUnpacked } from '../urls/kit-tokens';

export interface NamedChannel {
  kind: 'bot' | 'wallet' | 'phone';
  /** In one spelling. A bot's token opens what it was sent, so only its ID is here. */
  value: string;
}

const MOST_OF_A_KIND = 10;
const MOST_TEXT = 20_000;

const BOTS: [service: string, idAndToken: RegExp][] = [
  ['telegram', /(?<!\d)(\d{8,12})(?::|%3[Aa])A[\w-]{33}/g],
  ['telegram', /api\.telegram\.org\\?\/bot(\d{6,12})(?!\d)/g],
  ['discord', /discord(?:app)?\.com\\?\/api\\?\/(?:v\d+\\?\/)?webhooks\\?\/(\d{17,20})/g],
  ['slack', /hooks\.slack\.com\\?\/services\\?\/T\w{6,14}\\?\/(B\w{6,14})/g],
];
/** Ethereum and its kin, Bitcoin and Litecoin in their two forms, Dogecoin and Tron. */
const WALLET =
  /(?<![\w/+-])(?:0x[\da-fA-F]{40}|(?:bc|ltc)1[ac-hj-np-z02-9]{38,59}|BC1[AC-HJ-NP-Z02-9]{38,59}|[13DLMT][1-9A-HJ-NP-Za-km-z]{25,33})(?![\w/+=-])/g;

/** A script is searched for both views and by several jobs, and the large ones are libraries that many sites load. */
const botsByScript = new LRUCache<string, string[]>({ max: 5000 });

export function channelsNamedIn(page: PageContent): NamedChannel[] {
  const documents = [page, ...page.frames];
  const shown = documents.map(({ text }) => text.slice(0, MOST_TEXT)).join('\n');
  const ownCode = documents.flatMap(({ script, forms }) => [
    ...withUnpacked(script),
    ...forms.map(({ action }) => action ?? ''),
  ]);
  const external = documents.flatMap(({ externalScripts }) => externalScripts);
  const links = documents.flatMap((each) => [...each.links, ...each.qrCodes]);
  return [
    ...named('bot', [...ownCode.flatMap(botsIn), ...external.flatMap(botsInScript)]),
    // Libraries are full of the addresses of public contracts, so external scripts are not read.
    ...named('wallet', [shown, ...links, ...ownCode].flatMap(walletsIn)),
    ...named('phone', [...links.flatMap(dialledBy), ...phonesIn(shown)]),
  ];
}

function named(kind: NamedChannel['kind'], values: string[]): NamedChannel[] {
  return firstFewOf(values).map((value) => ({ kind, value }));
}

function firstFewOf(values: string[]): string[] {
  return [...new Set(values)].slice(0, MOST_OF_A_KIND);
}

export function botsIn(code: string): string[] {
  return BOTS.flatMap(([service, pattern]) =>
    [...code.matchAll(pattern)].map(([, id = '']) => `${service}-${id.toLowerCase()}`),
  );
}

function botsInScript(script: string): string[] {
  const key = createHash('sha256').update(script).digest('base64');
  const bots = botsByScript.get(key) ?? firstFewOf(withUnpacked(script).flatMap(botsIn));
  botsByScript.set(key, bots);
  return bots;
}

function walletsIn(text: string): string[] {
  return (text.match(WALLET) ?? [])
    .filter((address) => !/^0x(?:0{20}|[ef]{20})/i.test(address))
    .flatMap((address) => {
      if (/^(?:0x|bc1|BC1|ltc1)/.test(address)) return [address.toLowerCase()];
      return hasChecksum(address) ? [address] : [];
    });
}

/** A Base58 address has no telling prefix, so only its checksum tells it from any other random token. */
function hasChecksum(address: string): boolean {
  const bytes = base58btc.baseDecode(address);
  const hash = (data: Uint8Array): Buffer => createHash('sha256').update(data).digest();
  return hash(hash(bytes.subarray(0, -4)))
    .subarray(0, 4)
    .equals(bytes.subarray(-4));
}

/** A number without a country code is read as North American, as support scams write theirs. */
function phonesIn(text: string): string[] {
  return findPhoneNumbersInText(text, 'US')
    .filter(({ startsAt, endsAt }) => /\D/.test(text.slice(startsAt, endsAt)))
    .map(({ number }) => number.number);
}

function dialledBy(link: string): string[] {
  const number =
    /^tel:/i.test(link) &&
    parsePhoneNumberFromString(link.slice(4).replaceAll('%20', ' ').replace(/%2B/i, '+'), 'US');
  return number && number.isValid() ? [number.number] : [];
}
