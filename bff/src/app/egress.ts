import type { Resolver } from 'node:dns/promises';
import { networkInterfaces } from 'node:os';
import { createResolver } from '../platform/egress/dns';
import { Guard } from '../platform/egress/guard';
import type { Settings } from './settings';

export function resolverOf({ DNS_SERVERS, OFFLINE }: Settings): Resolver | null {
  return createResolver({ servers: DNS_SERVERS, offline: OFFLINE });
}

export function guardMaker(settings: Settings): () => Guard {
  const own = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.map(({ address }) => address),
  );
  const policy = { allowed: settings.SCAN_ALLOW_CIDRS, offline: settings.OFFLINE, own };
  const resolver = resolverOf(settings);
  return () => new Guard(policy, resolver);
}
