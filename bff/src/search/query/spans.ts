// A score, a date or an address stands for a span of numbers: a day for all of its seconds, a CIDR range for its addresses.
import { addressIn, numberOfAddress } from '../index/keys';
import { SCALES, type Scale } from '../index/terms';
import { QueryFault } from './fault';
import type { Value } from './parse';

export interface Span {
  scale: Scale;
  first: bigint;
  last: bigint;
}

const DAY = 86_400;
const SECONDS_IN: Record<string, number> = {
  s: 1,
  m: 60,
  h: 3600,
  d: DAY,
  w: 7 * DAY,
  M: 30 * DAY,
  y: 365 * DAY,
};
const RELATIVE = /^now(?:([+-])(\d{1,6})([smhdwy]))?(?:\/([mhd]))?$/i;
const ABSOLUTE =
  /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[t ](\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?)?(z|[+-]\d\d:?\d\d)?)?)?)?$/i;

export function scoreSpan(value: Value): Span {
  if (!/^\d{1,3}$/.test(value.text) || Number(value.text) > 100)
    throw new QueryFault('A score is a whole number from 0 to 100.', value);
  return { scale: SCALES.score, first: BigInt(value.text), last: BigInt(value.text) };
}

export function dateSpan(value: Value, now: Date): Span {
  const text = value.text.replace(/^today$/i, 'now/d').replace(/^yesterday$/i, 'now-1d/d');
  const [start, end] = relativeSeconds(text, now) ?? absoluteSeconds(text) ?? [];
  if (start === undefined || end === undefined)
    throw new QueryFault('Write a date as 2026-01-31, 2026-01-31T12:00 or now-7d.', value);
  return { scale: SCALES.date, first: BigInt(start), last: BigInt(end - 1) };
}

/** An address, a CIDR range, or the first numbers of an IPv4 address before a `*`. */
export function addressSpan({ text, isOpenAtEnd }: Value): Span | null {
  const octets = isOpenAtEnd ? /^(?:\d{1,3}\.){1,3}$/.exec(text)?.[0].match(/\d+/g) : null;
  const cidr = octets ? `${[...octets, 0, 0, 0].slice(0, 4).join('.')}/${octets.length * 8}` : text;
  const [, written = cidr, length] = /^(.+?)(?:\/|\[\/\])(\d{1,3})$/.exec(cidr) ?? [];
  const address = addressIn(written);
  if (!address || (isOpenAtEnd && !octets)) return null;
  const [scale, number] = numberOfAddress(address);
  const free = length ? (written.includes(':') ? 128 : 32) - Number(length) : 0;
  if (free < 0 || free > scale.bits) return null;
  const rest = (1n << BigInt(free)) - 1n;
  return { scale, first: number & ~rest, last: number | rest };
}

function relativeSeconds(text: string, now: Date): [number, number] | undefined {
  const parts = RELATIVE.exec(text);
  if (!parts) return undefined;
  const [, sign = '+', count = '0', unit = 's', rounding = 's'] = parts;
  const secondsIn = (name: string): number =>
    SECONDS_IN[name] ?? SECONDS_IN[name.toLowerCase()] ?? 1;
  const moment = now.getTime() / 1000 + Number(sign + count) * secondsIn(unit);
  const length = secondsIn(rounding.toLowerCase());
  const start = Math.floor(moment / length) * length;
  return [start, start + length];
}

function absoluteSeconds(text: string): [number, number] | undefined {
  const [, ...found] = ABSOLUTE.exec(text) ?? [];
  const given = found.slice(0, 6).filter(Boolean).map(Number);
  if (given.length === 0) return undefined;
  const momentOf = ([year = 0, month = 1, day = 1, ...time]: number[]): Date =>
    new Date(Date.UTC(year, month - 1, day, time[0] ?? 0, time[1] ?? 0, time[2] ?? 0));
  const start = momentOf(given);
  // A 31st of February would roll over.
  const written = start.toISOString().split(/\D/).map(Number);
  if (given.some((part, at) => part !== written[at])) return undefined;
  const end = momentOf(given.map((part, at) => (at === given.length - 1 ? part + 1 : part)));
  const [, sign = '+', hours = '0', minutes = '0'] =
    /([+-])(\d\d):?(\d\d)/.exec(found[6] ?? '') ?? [];
  const offset = Number(sign + hours) * 3600 + Number(sign + minutes) * 60;
  return [start.getTime() / 1000 - offset, end.getTime() / 1000 - offset];
}
