import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { extractImages, getResolvedPDFJS, renderPageAsImage } from 'unpdf';
import type { PDFDocumentProxy, PDFPageProxy } from 'unpdf/pdfjs';
import { qrCodesOf } from '../picture';

/** About 200 dots an inch on A4, at which a code of 15 mm can be read. */
const RENDERED_SIDE = 2400;
/** The smallest code takes more numbers than this to draw. */
const FEWEST_PATH_NUMBERS = 500;
/** A table's border is one long, thin shape. A run of a code's modules is shorter. */
const RULE = { mostNumbers: 20, leastAspect: 10 };
const BLOCK_CHARACTER = /[▀▄█]/;

type DrawnPath = [paint: number, [path: Float32Array | null], bounds: Float32Array | null];

/** Finds QR codes in a PDF's pictures, and on its drawn pages, where one may be made of shapes or of pieces. */
export class PdfQrSearch {
  /** By the hash of a picture's pixels, since a logo is on every page. */
  private readonly known = new Map<string, string[]>();

  constructor(private readonly pdf: PDFDocumentProxy) {}

  async codesOn(number: number): Promise<string[]> {
    const page = await this.pdf.getPage(number);
    try {
      const codes: string[] = [];
      const knownBefore = this.known.size;
      const pictures = await extractImages(this.pdf, number);
      for (const { data, width, height } of pictures) {
        const hash = createHash('sha1').update(data).digest('base64');
        const raw = { width, height, channels: 4 as const };
        const found = this.known.get(hash) ?? (await qrCodesOf(sharp(data, { raw })));
        this.known.set(hash, found);
        codes.push(...found);
      }
      if (this.known.size > knownBefore || (await mayDrawCode(page)))
        codes.push(...(await qrCodesOf(sharp(await this.render(page)), [RENDERED_SIDE])));
      return codes;
    } finally {
      page.cleanup();
    }
  }

  private render(page: PDFPageProxy): Promise<Uint8Array> {
    const { width, height } = page.getViewport({ scale: 1 });
    return renderPageAsImage(this.pdf, page.pageNumber, {
      canvasImport: () => import('@napi-rs/canvas'),
      scale: RENDERED_SIDE / Math.max(width, height),
      // It is encoded only to be decoded again, and this is the quickest format.
      format: 'jpeg',
      quality: 0.9,
    });
  }
}

/** Drawing a page is slow, and most pages are only text. */
async function mayDrawCode(page: PDFPageProxy): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const tiles = [
    OPS.paintSolidColorImageMask,
    OPS.paintImageMaskXObjectGroup,
    OPS.paintImageMaskXObjectRepeat,
    OPS.paintImageXObjectRepeat,
    OPS.paintInlineImageXObjectGroup,
  ];
  let numbers = 0;
  for (const [index, operator] of fnArray.entries()) {
    if (tiles.includes(operator)) return true;
    if (operator === OPS.constructPath) numbers += numbersUnlessRule(argsArray[index] as DrawnPath);
  }
  if (numbers >= FEWEST_PATH_NUMBERS) return true;
  const { items } = await page.getTextContent();
  return items.some((item) => 'str' in item && BLOCK_CHARACTER.test(item.str));
}

function numbersUnlessRule([, [path], bounds]: DrawnPath): number {
  const [left = 0, bottom = 0, right = 0, top = 0] = bounds ?? [];
  const sides = [right - left, top - bottom];
  const [short, long] = [Math.min(...sides), Math.max(...sides)];
  const numbers = path?.length ?? 0;
  const isRule = numbers <= RULE.mostNumbers && short > 0 && long > short * RULE.leastAspect;
  return isRule ? 0 : numbers;
}
