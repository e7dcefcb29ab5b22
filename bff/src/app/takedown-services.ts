import { Api } from 'grammy';
import type { SourceServices } from '../evidence/services';
import { createMailer } from '../platform/egress/mail';
import { isIpHost } from '../platform/ip-host';
import type { DeskServices } from '../review/cases';
import { handOverToCase } from '../review/suspects/handled';
import type { Channels, TakedownServices } from '../takedown/services';
import { canaryUrlsOf } from './egress';
import type { Runtime } from './runtime';
import { serviceAddress, type Settings } from './settings';

/** A long poll lasts 30 s. */
const TELEGRAM_PATIENCE_SECONDS = 45;

export function telegramOf(settings: Settings): { token: string; apiRoot: string } | null {
  const [token, apiRoot] = [settings.TELEGRAM_BOT_TOKEN, serviceAddress(settings, 'TELEGRAM_URL')];
  return token && apiRoot ? { token, apiRoot } : null;
}

export function updateChannels(settings: Settings): Channels {
  return { email: settings.SMTP_URL !== undefined, telegram: telegramOf(settings) !== null };
}

export function scheduleOf(settings: Settings): TakedownServices['schedule'] {
  return { checkSeconds: settings.CHECK_SECONDS, reminderSeconds: settings.REMINDER_SECONDS };
}

/** What the operator's work on cases needs. `ownUrl` is where this site listens, for when `PUBLIC_URL` is unset. */
export function deskServices(
  { settings, artifacts, analysis }: Runtime,
  sources: SourceServices,
  ownUrl: string,
): DeskServices {
  const siteUrl = settings.PUBLIC_URL ?? ownUrl;
  const { hostname } = new URL(siteUrl);
  const domain = isIpHost(hostname) || !hostname.includes('.') ? 'localhost.localdomain' : hostname;
  return {
    ...sources,
    artifacts,
    analysis,
    sender: {
      name: settings.BRAND_TITLE,
      email: settings.MAIL_FROM ?? `phishdown@${domain}`,
      siteUrl,
    },
    canSendMail: updateChannels(settings).email,
    schedule: scheduleOf(settings),
    abusixZone: serviceAddress(settings, 'ABUSIX_DNS_ZONE'),
    onTakenIn: handOverToCase,
  };
}

export function takedownServices(
  runtime: Runtime,
  sources: SourceServices,
  ownUrl: string,
): TakedownServices {
  const { settings, log } = runtime;
  const desk = deskServices(runtime, sources, ownUrl);
  const { sender } = desk;
  const telegram = telegramOf(settings);
  const { SMTP_URL } = settings;
  if ((SMTP_URL || telegram) && !settings.PUBLIC_URL)
    log.warn(`PUBLIC_URL is not set, so links in notices and updates lead to ${sender.siteUrl}.`);
  return {
    ...desk,
    log,
    mailer: SMTP_URL ? createMailer(SMTP_URL, { name: sender.name, address: sender.email }) : null,
    telegram:
      telegram &&
      new Api(telegram.token, {
        apiRoot: telegram.apiRoot,
        timeoutSeconds: TELEGRAM_PATIENCE_SECONDS,
      }),
    canaryUrls: canaryUrlsOf(settings),
  };
}
