import { formatNumber, type FileKind } from '@phishdown/contract';
import { getEncoding } from 'encoding-sniffer';
import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { LIMITS, OverLimit } from '../limits';
import type { Part } from '../part';
import { decodeText } from '../text/decode';
import { withLineFeeds, withoutPreamble } from './headers';
import { readMessage } from './message';

const NEXT_IN_MBOX = /\n(?=From \S+ +\w{3} \w{3} )/;
const DEEPEST_MULTIPART = 100;
const EXCESSES = new Map([
  ['EMAXPARTCOUNT', `it has more than ${formatNumber(LIMITS.parts)} parts`],
  ['EMAXNESTINGDEPTH', `its parts are nested more than ${DEEPEST_MULTIPART} levels deep`],
  ['EMAXHEADERSIZE', 'its headers are larger than 2 MB'],
]);

/** Reads an `.eml` file, or each mail of an mbox file. */
export async function readMime(bytes: Buffer, part: Part): Promise<FileKind> {
  const source = withLineFeeds(octetsOf(bytes)).trimStart();
  const mails = source.startsWith('From ') ? source.split(NEXT_IN_MBOX) : [source];
  const sourceOf = (mail: string): Buffer => Buffer.from(withoutPreamble(mail), 'latin1');
  if (mails.length === 1) await readOne(sourceOf(source), part);
  else {
    for (const [index, mail] of mails.entries())
      await part.readInner(`mail ${index + 1}`, () => sourceOf(mail), readOne);
  }
  return 'mail';
}

/** One character for each byte, since each part names its own charset. Only an editor gives the whole file one. */
function octetsOf(bytes: Buffer): string {
  const hasByteOrderMark = getEncoding(bytes.subarray(0, 3)).startsWith('UTF');
  return (hasByteOrderMark ? Buffer.from(decodeText(bytes)) : bytes).toString('latin1');
}

async function readOne(source: Buffer, part: Part): Promise<void> {
  const mail = await parseMime(source);
  const attachments = mail.attachments.map((attachment, index) => ({
    name: nameOf(attachment, index),
    content: () => new Uint8Array(attachment.content as ArrayBuffer),
  }));
  await readMessage({ ...mail, attachments }, part);
}

export async function parseMime(source: Buffer | string): Promise<Email> {
  try {
    return await PostalMime.parse(source, {
      forceRfc822Attachments: true,
      maxPartCount: LIMITS.parts,
      maxNestingDepth: DEEPEST_MULTIPART,
    });
  } catch (error) {
    const excess = EXCESSES.get((error as { code?: string }).code ?? '');
    throw excess ? new OverLimit(excess) : error;
  }
}

function nameOf({ filename, mimeType }: Attachment, index: number): string {
  if (mimeType === 'message/rfc822') return `attached mail ${filename ?? index + 1}`;
  return filename || `attachment ${index + 1}`;
}
