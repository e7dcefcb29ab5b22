import type { FileKind, FoundLinks } from '@phishdown/contract';
import { readPdf } from './documents/pdf';
import { readZip } from './documents/zip';
import { Findings } from './findings';
import { formatOf, type Format } from './format';
import { OverLimit, Unreadable } from './limits';
import { readMime } from './mail/mime';
import { readOutlookMail } from './mail/outlook';
import { readHtmlFile } from './markup/html';
import { asBuffer, asUnreadable, Part } from './part';
import { readPicture } from './picture';
import { readTextFile } from './text/text-file';

/** A refusal is a value, since an error loses its class on the way out of the pool. */
export type Reading = { found: FoundLinks } | { refusal: { code: string; message: string } };

/** Why a reading ended its process. */
export interface Fault {
  code: string;
  /** Such as "takes too much time". */
  clause: string;
}

export interface IntakeTasks {
  readFile: typeof readFile;
}

const READERS: Record<Format, (bytes: Buffer, part: Part) => Promise<FileKind>> = {
  mime: readMime,
  outlook: readOutlookMail,
  html: readHtmlFile,
  pdf: readPdf,
  picture: readPicture,
  zip: readZip,
  text: readTextFile,
};

const MAILS: Format[] = ['mime', 'outlook'];
/** Their decoders are what a small file can keep busy, or crash. */
const COSTLY: Format[] = ['pdf', 'picture', 'zip'];

/**
 * The links in a file of any type. It visits nothing and writes nothing.
 * After `earlierFault`, a mail is read without its costly parts, and any other file is refused.
 */
export async function readFile(bytes: Uint8Array, earlierFault?: Fault): Promise<Reading> {
  const findings = new Findings();
  function readAnything(content: Buffer, part: Part): Promise<FileKind> {
    const format = formatOf(content);
    if (earlierFault && part.name === null && !MAILS.includes(format))
      throw new Unreadable(`it ${earlierFault.clause}`, earlierFault.code);
    if (earlierFault && COSTLY.includes(format))
      throw new OverLimit(`it or another part ${earlierFault.clause}`);
    return READERS[format](content, part);
  }
  try {
    const kind = await readAnything(asBuffer(bytes), new Part(findings, readAnything));
    const links = findings.links.all();
    // "No links" would be a false answer about a file that a limit kept us from reading.
    if (links.length === 0 && findings.firstExcess)
      return { refusal: { code: 'file_over_limit', message: findings.firstExcess } };
    return { found: { kind, links, mails: findings.mails, notes: findings.notes } };
  } catch (error) {
    const { code, message } = asUnreadable(error);
    return { refusal: { code, message: `We cannot read this file, because ${message}.` } };
  }
}
