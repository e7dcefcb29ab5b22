import type { FoundMail } from '@phishdown/contract';
import { addressParser, type Address, type Email } from 'postal-mime';
import { baseDomainOf } from '../../urls/host';
import { shownText } from '../links/shown-text';
import type { Part } from '../part';
import { authenticationOf } from './authentication';

export type Envelope = Pick<Email, 'headers' | 'subject' | 'from' | 'replyTo'>;
type Mailbox = FoundMail['replyTo'][number];

const MOST = { replyAddresses: 10, forwards: 12, quotedHeaders: 8, characters: 320 };
const QUOTED_HEADER = /^[>\s*]{0,20}([\p{L}-]{2,12}) ?:\*?(.*)/u;
const FROM = /^(?:from|von|de|da|van|od|från|от)$/i;
const SUBJECT = /^(?:subject|betreff|objet|asunto|assunto|oggetto|onderwerp|temat|ämne|тема)$/i;
const REPLY_TO = /^reply-to$/i;

export function factsOf(envelope: Envelope, foundIn: string | null): FoundMail {
  const [from = null] = mailboxesOf(envelope.from ? [envelope.from] : []);
  const replyTo = mailboxesOf(envelope.replyTo ?? []).slice(0, MOST.replyAddresses);
  const sendersSite = from && siteOf(from);
  return {
    foundIn,
    subject: shownText(envelope.subject ?? '') || null,
    from,
    replyTo,
    repliesGoElsewhere:
      !!sendersSite && replyTo.some((mailbox) => (siteOf(mailbox) ?? sendersSite) !== sendersSite),
    authentication: authenticationOf(envelope.headers),
  };
}

/** The mails that were forwarded inline, each known by the sender and subject that its forwarder's program quoted. */
export function forwardedMailsIn(lines: string[], part: Part): FoundMail[] {
  const mails: FoundMail[] = [];
  for (let index = 0; index < lines.length && mails.length < MOST.forwards; index++) {
    const sender = quotedValue(lines.slice(index, index + 1), FROM);
    if (!sender?.includes('@')) continue;
    const block = lines.slice(index + 1, index + MOST.quotedHeaders);
    const subject = quotedValue(block, SUBJECT);
    if (subject === undefined) continue;
    const [from] = addressParser(sender.replace(/\[mailto:([^[\]]+)\]/, '<$1>'));
    const replyTo = addressParser(quotedValue(block, REPLY_TO) ?? '');
    const foundIn = part.place('mail quoted in the text');
    mails.push(factsOf({ headers: [], subject, from, replyTo }, foundIn));
  }
  return mails;
}

function quotedValue(lines: string[], name: RegExp): string | undefined {
  for (const line of lines) {
    const [, label = '', value = ''] = QUOTED_HEADER.exec(line.slice(0, MOST.characters)) ?? [];
    if (name.test(label)) return value.replace(/<mailto:[^<>]*>/g, '');
  }
  return undefined;
}

function mailboxesOf(addresses: Address[]): Mailbox[] {
  return addresses
    .flatMap((address) => address.group ?? [address])
    .map(({ name, address }) => ({
      name: name.slice(0, MOST.characters) || null,
      address: address?.slice(0, MOST.characters) || null,
    }));
}

function siteOf({ address }: Mailbox): string | null {
  if (!address?.includes('@')) return null;
  return baseDomainOf(address.slice(address.lastIndexOf('@') + 1).toLowerCase());
}
