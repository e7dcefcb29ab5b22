import type { FileKind, FoundLinks } from '@phishdown/contract';
import { readPdf } from './documents/pdf';
import { readZip } from './documents/zip';
import { Findings } from './findings';
import { formatOf, type Format } from './format';
import { OverLimit } from './limits';
import { readMime } from './mail/mime';
import { readOutlookMail } from './mail/outlook';
import { readHtmlFile } from './markup/html';
import { asBuffer, asUnreadable, Part } from './part';
import { readPicture } from './picture';
import { readTextFile } from './text/text-file';

/** A refusal is a value, since an error loses its class on the way out of the pool. */
export type Reading = { found: FoundLinks } | { refusal: { code: string; message: string } };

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

/** Their decoders are what a small file can keep busy, or crash. */
const COSTLY: Format[] = ['pdf', 'picture', 'zip'];

/**
 * The links in a file of any type. It visits nothing and writes nothing.
 * `earlierFault` says why a first reading ended its process. The costly parts are then left out.
 */
export async function readFile(bytes: Uint8Array, earlierFault?: string): Promise<Reading> {
  const findings = new Findings();
  function readAnything(content: Buffer, part: Part): Promise<FileKind> {
    const format = formatOf(content);
    if (earlierFault && COSTLY.includes(format))
      throw new OverLimit(`it or another part ${earlierFault}`);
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
