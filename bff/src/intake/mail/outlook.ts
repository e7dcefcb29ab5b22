import { createRequire } from 'node:module';
import { decompressRTF } from '@kenjiuno/decompressrtf';
import type * as Library from '@kenjiuno/msgreader';
import type { FileKind } from '@phishdown/contract';
import iconv from 'iconv-lite';
import { deEncapsulateSync } from 'rtf-stream-parser';
import { Unreadable } from '../limits';
import { asBuffer, type Part } from '../part';
import { decodeText } from '../text/decode';
import { textOfRtf } from '../text/rtf';
import type { Envelope } from './facts';
import { readMessage, type Message } from './message';
import { parseMime } from './mime';

// Node and TypeScript disagree on what the default import of this CommonJS package is.
const { default: MsgReader } = createRequire(import.meta.url)(
  '@kenjiuno/msgreader',
) as typeof Library;

const CODE_PAGES = new Map<number | undefined, string>([
  [932, 'shift_jis'],
  [936, 'gbk'],
  [1250, 'windows-1250'],
  [1251, 'windows-1251'],
  [1252, 'windows-1252'],
  [28591, 'iso-8859-1'],
]);

type Bodies = Pick<Message, 'html' | 'text'>;

/** Reads an Outlook `.msg` file. */
export async function readOutlookMail(bytes: Buffer, part: Part): Promise<FileKind> {
  const reader = new MsgReader(new Uint8Array(bytes).buffer);
  const fields = reader.getFileData();
  if (fields.error) throw new Unreadable('it is a damaged Outlook mail');

  const { body: text, bodyHtml, html, compressedRtf, internetCodepage } = fields;
  const bodies: Bodies = { text, html: bodyHtml };
  if (html) bodies.html ||= decodeText(asBuffer(html), CODE_PAGES.get(internetCodepage));
  if (compressedRtf && !bodies.html)
    await part.attempt(part.place('the formatted body'), () =>
      Object.assign(bodies, bodiesInRtf(asBuffer(compressedRtf), text)),
    );
  const attachments = (fields.attachments ?? []).map((attachment, index) => ({
    name: attachment.innerMsgContent
      ? `attached mail ${attachment.name ?? index + 1}`
      : (attachment.fileName ?? attachment.fileNameShort ?? `attachment ${index + 1}`),
    content: () => reader.getAttachment(attachment).content,
  }));
  await readMessage({ ...(await envelopeOf(fields)), ...bodies, attachments }, part);
  return 'mail';
}

/** A mail that never left Exchange has no transport headers. */
async function envelopeOf(fields: Library.FieldsData): Promise<Envelope> {
  const source = fields.headers?.replace(/^Microsoft Mail Internet Headers.*\s+/, '') ?? '';
  const { headers, subject, from, replyTo } = await parseMime(source);
  const address = [fields.senderSmtpAddress, fields.senderEmail].find((one) => one?.includes('@'));
  const name = fields.senderName ?? '';
  const sender = address || name ? { name, address: address ?? '' } : undefined;
  return { headers, subject: fields.subject ?? subject, from: from ?? sender, replyTo };
}

/** Outlook often keeps a mail's HTML only inside its rich text. */
function bodiesInRtf(compressed: Buffer, text = ''): Bodies {
  // The library would read on to whatever length the header claims.
  if (compressed.readUInt32LE(0) > compressed.length) throw new Unreadable('it is cut off');
  const rtf = Buffer.from(decompressRTF([...compressed]));
  if (!rtf.subarray(0, 200).includes('\\fromhtml'))
    return { text: `${text}\n\n${textOfRtf(rtf.toString('latin1'))}` };
  const decode = (bytes: Buffer, encoding: string): string => iconv.decode(bytes, encoding);
  return { html: deEncapsulateSync(rtf, { decode, warn: () => {} }).text.toString() };
}
