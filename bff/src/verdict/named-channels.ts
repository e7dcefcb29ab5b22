// The ways by which a page's maker gets data, money or calls: chat bots, wallets and phone numbers.
import { findPhoneNumbersInText, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { PageContent } from '../capture/page/types';

export interface NamedChannel {
  kind: 'bot' | 'wallet' | 'phone';
  /** In one spelling. A bot's token opens what it was sent, so only its ID is here. */
  value: string;
}

const MOST_OF_A_KIND = 10;
const MOST_TEXT = 20_000;

const BOTS: [service: string, idAndToken: RegExp][] = [
  ['telegram', /(?<!\d)(\d{8,12})(?::|%3A)A[\w-]{34}/g],
  ['discord', /discord(?:app)?\.com\\?\/api\\?\/(?:v\d+\\?\/)?webhooks\\?\/(\d{17,20})/g],
  ['slack', /hooks\.slack\.com\\?\/services\\?\/T\w{6,14}\\?\/(B\w{6,14})/g],
];
/** Ethereum and its kin, Bitcoin in its two forms, and Tron. */
const WALLET =
  /(?<![\w/+-])(?:0x[\da-fA-F]{40}|bc1[ac-hj-np-z02-9]{38,58}|[13T][1-9A-HJ-NP-Za-km-z]{33})(?![\w/+=-])/g;

export function channelsNamedIn(page: PageContent): NamedChannel[] {
  const documents = [page, ...page.frames];
  const shown = documents.map(({ text }) => text.slice(0, MOST_TEXT)).join('\n');
  const ownCode = documents.flatMap(({ script, forms }) => [
    script,
    ...forms.map(({ action }) => action ?? ''),
  ]);
  const allCode = [...ownCode, ...documents.flatMap(({ externalScripts }) => externalScripts)];
  const links = documents.flatMap((each) => each.links);
  return [
    ...named('bot', allCode.flatMap(botsIn)),
    // Libraries are full of the addresses of public contracts, so external scripts are not read.
    ...named('wallet', [shown, ...links, ...ownCode].flatMap(walletsIn)),
    ...named('phone', [...links.flatMap(dialledBy), ...phonesIn(shown)]),
  ];
}

function named(kind: NamedChannel['kind'], values: string[]): NamedChannel[] {
  return [...new Set(values)].slice(0, MOST_OF_A_KIND).map((value) => ({ kind, value }));
}

function botsIn(code: string): string[] {
  return BOTS.flatMap(([service, pattern]) =>
    [...code.matchAll(pattern)].map(([, id = '']) => `${service}-${id.toLowerCase()}`),
  );
}

function walletsIn(text: string): string[] {
  return (text.match(WALLET) ?? [])
    .filter((address) => !/^0x(?:0{20}|[ef]{20})/i.test(address))
    .map((address) => (address.startsWith('0x') ? address.toLowerCase() : address));
}

/** A number without a country code is read as North American, as support scams write theirs. */
function phonesIn(text: string): string[] {
  return findPhoneNumbersInText(text, 'US')
    .filter(({ startsAt, endsAt }) => /\D/.test(text.slice(startsAt, endsAt)))
    .map(({ number }) => number.number);
}

function dialledBy(link: string): string[] {
  const number = /^tel:/i.test(link) && parsePhoneNumberFromString(link.slice(4), 'US');
  return number && number.isValid() ? [number.number] : [];
}
