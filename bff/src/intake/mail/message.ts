import { readCodesDrawnInHtml, readCodesDrawnInText } from '../drawn/drawn-codes';
import { UNSUBSCRIBES } from '../links/routine';
import { linkWordsIn } from '../links/words';
import { readHtml } from '../markup/html';
import type { Part } from '../part';
import { isList, readList } from '../text/list';
import { linesOf, readProse } from '../text/prose';
import { factsOf, forwardedMailsIn, type Envelope } from './facts';

/** A body of fewer lines is a message, even if it is mostly links. */
const SHORTEST_LIST = 10;

/** A mail, whichever format it was saved in. */
export interface Message extends Envelope {
  html?: string;
  text?: string;
  attachments: { name: string; content: () => Uint8Array }[];
}

export async function readMessage(message: Message, part: Part): Promise<void> {
  const { links, mails } = part.findings;
  const { html, text = '' } = message;
  const lines = linesOf(text);
  const body = part.place('the body');
  mails.push(factsOf(message, part.name));
  const quotedAt = mails.length;

  const page = html ? await readHtml(html, body, part) : undefined;
  mails.splice(quotedAt, 0, ...forwardedMailsIn(text ? lines : (page?.lines ?? []), part));
  if (!page && lines.length >= SHORTEST_LIST && isList(lines)) readList(lines, part);
  else readProse(text, body, part, { nonLinks: page?.nonLinks });
  if (html) await readCodesDrawnInHtml(html, body, part);
  await readCodesDrawnInText(text, body, part);

  for (const { written } of linkWordsIn(message.subject ?? '')) {
    // A subject often names the brand that is imitated.
    if (written.includes('/')) links.add({ written, place: part.place('the subject') });
  }
  for (const { name, content } of message.attachments) await part.readInner(name, content);

  const place = part.place('the List-Unsubscribe header');
  for (const { key, value } of message.headers) {
    if (key !== 'list-unsubscribe') continue;
    for (const written of value.replace(/\s/g, '').match(/(?<=<)https?:[^<>]+/gi) ?? [])
      links.add({ written, place, whyNotSelected: UNSUBSCRIBES });
  }
}
