import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import * as z from 'zod';
import type { Cidr } from '../platform/egress/ranges';

export const flag = z.stringbool('must be 1 or 0');

export function whole(min: number, max: number): z.ZodType<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

export const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

/** An address to put paths after. */
export const baseUrl = webUrl.transform((url) => url.replace(/\/+$/, ''));

/** Items between commas, semicolons or spaces; `read` throws on one that is not `expected`. */
export function listOf<Item>(
  expected: string,
  read: (text: string) => Item,
  separator = /[\s,;]+/,
): z.ZodType<Item[]> {
  return z
    .string()
    .default('')
    .transform((list, context) =>
      list
        .split(separator)
        .map((text) => text.trim())
        .filter(Boolean)
        .flatMap((text) => {
          try {
            return [read(text)];
          } catch {
            context.addIssue(`holds "${text}", which is not ${expected}`);
            return [];
          }
        }),
    );
}

/** A bare address is a range of one. */
export function readCidr(text: string): Cidr {
  const [address = '', bits = isIP(address) === 4 ? '32' : '128'] = text.split('/');
  if (!isIP(address)) throw new RangeError(text);
  return ipaddr.parseCIDR(`${address}/${bits}`);
}

export function readDnsServer(text: string): string {
  const [, v6, v4, port] = /^(?:\[(.+)\]|([\d.]+)):(\d+)$/.exec(text) ?? [];
  const isPort = port === undefined || (Number(port) > 0 && Number(port) < 65536);
  if (!isIP(v6 ?? v4 ?? text) || !isPort) throw new RangeError(text);
  return text;
}
