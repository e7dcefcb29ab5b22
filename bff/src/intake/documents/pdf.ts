import './pdf-polyfills';
import { formatNumber, type FileKind } from '@phishdown/contract';
import { getDocumentProxy, registerImageDecoders } from 'unpdf';
import type { PDFDocumentProxy, PDFPageProxy } from 'unpdf/pdfjs';
import { LIMITS, OverLimit, PasswordProtected } from '../limits';
import { readScript } from '../markup/script';
import type { Part } from '../part';
import { addQrCodes } from '../picture';
import { readProse } from '../text/prose';
import { refuseInflateBomb } from './pdf-bomb';
import { PdfQrSearch } from './pdf-qr-codes';
import { textOfPage, type Box } from './pdf-text';

/** The fields that we use. PDF.js leaves annotations untyped. */
interface Annotation {
  rect: Box;
  url?: string;
  unsafeUrl?: string;
  contentsObj?: { str: string };
  fileId?: string;
  file?: AttachedFile;
}

interface AttachedFile {
  filename: string;
  content?: Uint8Array | null;
}

const MOST_LABELLED_LINKS = 500;

export async function readPdf(bytes: Buffer, part: Part): Promise<FileKind> {
  refuseInflateBomb(bytes);
  const pdf = await open(bytes);
  try {
    if (pdf.numPages > LIMITS.pdfPages)
      throw new OverLimit(`it has more than ${formatNumber(LIMITS.pdfPages)} pages`);
    const pages = Array.from({ length: pdf.numPages }, (_page, index) => ({
      number: index + 1,
      place: part.place(`page ${index + 1}`),
    }));
    for (const { number, place } of pages)
      await part.attempt(place, async () => readPage(pdf, await pdf.getPage(number), place, part));
    await part.attempt(part.place('the scripts'), () => readActions(pdf, part));
    await part.attempt(part.place('the attached files'), async () => {
      for (const [id, file] of (await pdf.getAttachments()) ?? [])
        await readAttached(pdf, id, file, part);
    });

    // This comes last, since it is the slow part and may run out of time.
    const search = new PdfQrSearch(pdf);
    for (const { number, place } of pages) {
      if (!part.findings.hasTimeForQrCodes(place)) break;
      await part.attempt(`the pictures on ${place}`, async () =>
        addQrCodes(await search.codesOn(number), `QR code on ${place}`, part),
      );
    }
    return 'pdf';
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function open(bytes: Buffer): Promise<PDFDocumentProxy> {
  registerImageDecoders();
  try {
    // PDF.js takes its input away from the caller, so it gets a copy.
    return await getDocumentProxy(new Uint8Array(bytes), {
      maxImageSize: LIMITS.megapixels * 1e6,
      verbosity: 0,
    });
  } catch (error) {
    throw (error as Error).name === 'PasswordException' ? new PasswordProtected() : error;
  }
}

async function readPage(
  pdf: PDFDocumentProxy,
  page: PDFPageProxy,
  place: string,
  part: Part,
): Promise<void> {
  const annotations = (await page.getAnnotations({ intent: 'any' })) as Annotation[];
  const links = annotations.flatMap(({ rect, url, unsafeUrl }) => {
    const written = url ?? unsafeUrl;
    return written && !/^(?:mailto|tel):/i.test(written) ? { rect, written } : [];
  });
  const boxes = links.slice(0, MOST_LABELLED_LINKS).map(({ rect }) => rect);
  const { inBoxes, rest } = textOfPage(await page.getTextContent(), boxes);
  links.forEach(({ written }, index) =>
    part.findings.links.add({ written, place, text: inBoxes[index], beside: '' }),
  );
  const comments = annotations.map(({ contentsObj }) => contentsObj?.str ?? '');
  readProse([rest, ...comments].join('\n\n'), place, part);
  for (const { file, fileId = '' } of annotations)
    if (file) await readAttached(pdf, fileId, file, part);
}

async function readActions(pdf: PDFDocumentProxy, part: Part): Promise<void> {
  const place = part.place('a script', 'in');
  const actions = ((await pdf.getJSActions()) ?? new Map()) as Map<string, string[]>;
  for (const script of [...actions.values()].flat())
    for (const written of readScript(script).addresses) part.findings.links.add({ written, place });
}

function readAttached(
  pdf: PDFDocumentProxy,
  id: string,
  { filename, content }: AttachedFile,
  part: Part,
): Promise<void> {
  return part.readInner(filename, async () => {
    const bytes = content ?? (await pdf.getAttachmentContent(id)) ?? new Uint8Array();
    part.findings.reserveUnzipped(bytes.length);
    return bytes;
  });
}
