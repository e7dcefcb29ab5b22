import type { Resolver } from 'node:dns/promises';
import { networkInterfaces } from 'node:os';
import { createResolver } from '../platform/egress/dns';
import { Exit } from '../platform/egress/exit';
import { Guard } from '../platform/egress/guard';
import { isSameLocation } from '../scans/location';
import type { Settings } from './settings';

const USUAL_CANARIES = ['https://example.com/', 'https://www.wikipedia.org/'];

export function canaryUrlsOf({ CANARY_URLS, OFFLINE }: Settings): string[] {
  return CANARY_URLS.length > 0 || OFFLINE ? CANARY_URLS : USUAL_CANARIES;
}

export function resolverOf({ DNS_SERVERS, OFFLINE }: Settings): Resolver | null {
  return createResolver({ servers: DNS_SERVERS, offline: OFFLINE });
}

/** A guard that is made for a location connects by that exit or not at all. */
export function guardMaker(settings: Settings): (location?: string | null) => Guard {
  const own = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.map(({ address }) => address),
  );
  const policy = { allowed: settings.SCAN_ALLOW_CIDRS, offline: settings.OFFLINE, own };
  const resolver = resolverOf(settings);
  return (location) => new Guard(policy, resolver, location ? exitAt(location, settings) : null);
}

/** What is open to scans is not thereby open to webhooks, nor the other way round. */
export function webhookGuardMaker(settings: Settings): () => Guard {
  return guardMaker({ ...settings, SCAN_ALLOW_CIDRS: settings.WEBHOOK_ALLOW_CIDRS });
}

function exitAt(location: string, { SCAN_EXITS }: Settings): Exit {
  const named = SCAN_EXITS.find(({ label }) => isSameLocation(label, location));
  return new Exit(location, named?.proxy ?? null);
}
