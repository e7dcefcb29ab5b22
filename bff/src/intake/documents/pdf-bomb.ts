import { inflateSync } from 'node:zlib';
import { LIMITS, OverLimit } from '../limits';

const LARGEST_STREAM = LIMITS.unzippedMb * 2 ** 20;
/** A long scanned document unpacks to more than this, and should not be unpacked twice. */
const MOST_CHECKED = 2 * LARGEST_STREAM;
/** A stream may be packed again and again. */
const MOST_LAYERS = 4;

/** PDF.js unpacks a stream whole, with no limit, and would take a long time to run out of memory. */
export function refuseInflateBomb(pdf: Buffer): void {
  let checked = 0;
  for (const stream of streamsIn(pdf)) {
    let content: Buffer | null = stream;
    for (let layer = 0; content && layer < MOST_LAYERS; layer++) {
      content = inflated(content);
      checked += content?.length ?? 0;
    }
    if (checked > MOST_CHECKED) return;
  }
}

function* streamsIn(pdf: Buffer): Generator<Buffer> {
  for (let at = pdf.indexOf('stream'); at >= 0;) {
    const start = pdf.indexOf('\n', at) + 1;
    const end = pdf.indexOf('endstream', start);
    if (start === 0 || end < 0) return;
    yield pdf.subarray(start, end);
    at = pdf.indexOf('stream', end + 'endstream'.length);
  }
}

/** Null for what is not packed, or is damaged, which is for PDF.js to judge. */
function inflated(packed: Buffer): Buffer | null {
  try {
    return inflateSync(packed, { maxOutputLength: LARGEST_STREAM });
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_BUFFER_TOO_LARGE') return null;
    throw new OverLimit(`a part of it unpacks to more than ${LIMITS.unzippedMb} MB`);
  }
}
