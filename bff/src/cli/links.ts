import type { FoundLink, FoundLinks, FoundMail } from '@phishdown/contract';
import { addressOf, readFileOfLinks } from './file-of-links';
import { printable } from './printable';

export interface LinksFlags {
  json?: boolean;
  details?: boolean;
}

const LABEL_WIDTH = 11;

export async function printLinks(file: string | undefined, flags: LinksFlags): Promise<void> {
  if (file === undefined && process.stdin.isTTY)
    throw new Error('Name a file, or pipe one in. To paste text, use "phishdown links -".');
  print((await readFileOfLinks(file ?? '-')).found, flags);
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
