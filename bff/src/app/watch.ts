import { leadAlone } from '@phishdown/db';
import type { Quota } from '../access/credits';
import type { Intake } from '../takedown/filing/intake';
import type { TakedownServices } from '../takedown/services';
import { Lookups } from '../watch/lookalikes/dns/lookups';
import type { WatchDesk } from '../watch/lookalikes/routes';
import type { WatchServices } from '../watch/lookalikes/services';
import { StreamFollower } from '../watch/lookalikes/stream/follow';
import { guardMaker, resolverOf } from './egress';
import type { Runtime } from './runtime';
import type { Settings } from './settings';
import { updateChannels } from './takedown-services';

function budgetOf({ WATCH_DAILY_SCANS }: Settings): Quota {
  return { client: 'watch', dailyScans: WATCH_DAILY_SCANS };
}

export function watchServices(
  { db, settings }: Runtime,
  { mailer, telegram, sender }: TakedownServices,
): WatchServices {
  const resolver = resolverOf(settings);
  return {
    db,
    lookups: resolver && new Lookups(resolver, settings.WATCH_LOOKUPS_PER_SECOND),
    newGuard: guardMaker(settings),
    budget: budgetOf(settings),
    port: settings.WATCH_PORT,
    mailer,
    telegram,
    siteUrl: sender.siteUrl,
  };
}

export function watchDesk({ db, settings }: Runtime, caseIntake: () => Intake): WatchDesk {
  return {
    db,
    budget: budgetOf(settings),
    channels: updateChannels(settings),
    hasDns: resolverOf(settings) !== null,
    hasStream: settings.NAME_STREAM_URL !== undefined,
    caseIntake,
  };
}

export function followNameStream({ db, databaseUrl, lifetime, log, settings }: Runtime): void {
  const url = settings.NAME_STREAM_URL;
  if (!url) return;
  const stopping = new AbortController();
  const leading = leadAlone(databaseUrl, 'name-stream', stopping.signal, (signal) =>
    new StreamFollower(db, log, signal).follow(url),
  );
  lifetime.onStop(() => {
    stopping.abort();
    return leading;
  });
}
