import type { ReferrerChoice, ScanAccepted, UserAgentChoice } from '@phishdown/contract';
import { SingleBar } from 'cli-progress';
import { siteUrlOf, type Settings } from '../../app/settings';
import { printable } from '../printable';
import { readInput } from './input';
import { scanOnServer } from './on-server';
import type { ScanRun } from './order';
import { asJson, asLine, asText } from './output';
import { ServerClient } from './server-client';

const EXIT = { verdict: 0, noVerdict: 1, interrupted: 130 };
/** The worst comes first. */
const VERDICT_EXITS = { malicious: 2, suspicious: 3, inconclusive: 4 };

export interface ScanFlags {
  file?: string;
  server?: string;
  key?: string;
  agent: UserAgentChoice;
  referrer: ReferrerChoice;
  location?: string;
  private?: boolean;
  public?: boolean;
  useLink?: boolean;
  json?: boolean;
  wait: boolean;
  exitCode?: boolean;
}

/** Returns the exit code. */
export async function scan(args: string[], flags: ScanFlags, settings: Settings): Promise<number> {
  const server =
    flags.server === undefined ? null : new ServerClient(flags.server, flags.key?.trim());
  const { links, isList, isFromDocument, notes } = await readInput(args, flags.file);
  for (const note of notes) console.error(printable(note));
  if (links.length === 0) throw new Error('There is no link to scan.');

  const siteUrl = server?.url ?? siteUrlOf(settings);
  const verdicts = new Set<ScanAccepted['verdict']>();
  // It is drawn only on a terminal.
  const bar = new SingleBar({
    format: '{bar} {value}/{total} links',
    clearOnComplete: true,
    forceRedraw: true,
  });
  const isPrivate = flags.private ?? (isFromDocument && !flags.public);
  const run: ScanRun = {
    links,
    choices: {
      userAgent: flags.agent,
      referrer: flags.referrer,
      location: flags.location,
      mayUseLink: flags.useLink,
      visibility: isPrivate ? 'private' : 'public',
    },
    onEnd(ended) {
      verdicts.add(ended.verdict);
      if (!isList) return printOne(ended, flags, siteUrl);
      clearBar();
      console.log(flags.json || !process.stdout.isTTY ? asJson(ended) : asLine(ended, siteUrl));
      bar.increment();
    },
    onBatch(pageUrl) {
      clearBar();
      console.error(`Follow it at ${pageUrl}`);
    },
  };

  if (isList) bar.start(links.length, 0);
  const running = server
    ? scanOnServer(run, server)
    : import('./here').then(({ scanHere }) => scanHere(run, flags.wait, settings));
  if ((await running.finally(() => bar.stop())) === 'interrupted') return EXIT.interrupted;
  const worst = Object.entries(VERDICT_EXITS).find(([verdict]) =>
    verdicts.has(verdict as ScanAccepted['verdict']),
  );
  if (flags.exitCode && worst) return worst[1];
  return verdicts.has(null) ? EXIT.noVerdict : EXIT.verdict;
}

function clearBar(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

function printOne(ended: ScanAccepted, { json }: ScanFlags, siteUrl: string): void {
  if (json) console.log(asJson(ended));
  else if (ended.verdict) console.log(asText(ended, siteUrl));
  if (!ended.verdict) console.error(printable(`The scan failed. ${ended.cause?.message ?? ''}`));
  if (ended.cause?.code === 'refused')
    console.error('SCAN_ALLOW_CIDRS opens ranges that are not public.');
}
