import { createReadStream } from 'node:fs';
import type { FoundLink, FoundLinks, FoundMail } from '@phishdown/contract';
import { MAX_FILE_BYTES, openIntake } from '../app/intake';
import { until } from '../platform/deadline';
import { Lifetime } from '../platform/lifetime';
import { printable } from './printable';

export interface LinksFlags {
  json?: boolean;
  details?: boolean;
}

const LABEL_WIDTH = 11;
const OPEN_FAULTS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'you may not read it'],
]);

/** Prints the links in a file, and returns the exit code. */
export async function printLinks(file: string | undefined, flags: LinksFlags): Promise<number> {
  if (file === undefined && process.stdin.isTTY)
    throw new Error('Name a file, or pipe one in. To paste text, use "phishdown links -".');
  const bytes = await readInput(file ?? '-');
  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    try {
      print(await until(lifetime.signal, openIntake(lifetime).read(bytes)), flags);
      return 0;
    } catch (error) {
      if (lifetime.signal.aborted) return 130;
      throw new Error(printable((error as Error).message), { cause: error });
    }
  });
}

/** A file's bytes, or those of standard input for `-`. It stops once there are too many to be accepted. */
export async function readInput(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const input = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of input as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > MAX_FILE_BYTES) break;
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const why = OPEN_FAULTS.get(code) ?? message;
    throw new Error(printable(`Cannot open ${file}: ${why}.`), { cause });
  }
  return Buffer.concat(chunks);
}

function print(found: FoundLinks, { json, details }: LinksFlags): void {
  if (json) return console.log(printable(JSON.stringify(found)));
  const selected = found.links.filter((link) => link.isSelected);
  if (details || process.stdout.isTTY) return console.log(describe(found, selected));
  // The next program gets the links alone, and the person still sees what was left out.
  for (const link of selected) console.log(printable(addressOf(link)));
  const deceptive = selected.filter((link) => link.namedSite);
  console.error(describe(found, deceptive));
}

/** A scan tries http too when no scheme is given, so our guess is left out again. */
function addressOf({ url, isSchemeAssumed }: FoundLink): string {
  return isSchemeAssumed ? url.replace(/^https:\/\//, '') : url;
}

function describe({ links, mails, notes }: FoundLinks, listed: FoundLink[]): string {
  const skipped = links.filter((link) => !link.isSelected);
  const count = `${links.length} ${links.length === 1 ? 'link' : 'links'}`;
  return [
    ...mails.flatMap((mail) =>
      section(mail.foundIn ? `Mail (${mail.foundIn})` : 'Mail', mailFacts(mail)),
    ),
    ...section('Selected', listed.flatMap(linkFacts)),
    ...section('Not selected', skipped.flatMap(linkFacts)),
    ...section('Notes', notes),
    `Found ${count}, and selected ${links.length - skipped.length}.`,
  ]
    .map(printable)
    .join('\n');
}

function mailFacts(mail: FoundMail): string[] {
  const mailbox = ({ name, address }: FoundMail['replyTo'][number]): string =>
    [name, address && `<${address}>`].filter(Boolean).join(' ');
  const elsewhere = mail.repliesGoElsewhere ? " (another site than the sender's)" : '';
  const checks = Object.entries(mail.authentication).map(
    ([method, result]) => `${method.toUpperCase()} ${result ?? 'not recorded'}`,
  );
  return facts({
    Subject: mail.subject,
    From: mail.from && mailbox(mail.from),
    'Reply to': mail.replyTo.map(mailbox).join(', ') + elsewhere,
    Checks: checks.join(', '),
  });
}

function linkFacts(link: FoundLink): string[] {
  const { text, namedSite, host } = link;
  const about = facts({
    'Found in': link.foundIn.join('; '),
    Text: text,
    Warning:
      namedSite && `The text names ${namedSite}, but it leads to ${host.domain ?? host.name}.`,
    'Wrapped by': link.wrappers.map(({ name }) => name).join(', '),
    Private: link.holdsSecret ? 'It holds an e-mail address or a token.' : null,
    Reason: link.whyNotSelected,
  });
  return [addressOf(link), ...about.map((line) => `  ${line}`)];
}

function facts(values: Record<string, string | null>): string[] {
  return Object.entries(values).flatMap(([label, value]) =>
    value ? `${label.padEnd(LABEL_WIDTH)} ${value}` : [],
  );
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ''] : [];
}
