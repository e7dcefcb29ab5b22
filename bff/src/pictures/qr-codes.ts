import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

const MOST_ON_A_PAGE = { codes: 5, characters: 2048 };

// Without its binary, the library would fetch it from a CDN.
const binary = readFileSync(
  createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'),
);
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(binary).buffer } });

/** What each QR code in a PNG, JPEG or PGM image holds. */
export async function qrCodesIn(image: Uint8Array, most = MOST_ON_A_PAGE): Promise<string[]> {
  const codes = await readBarcodes(image, { formats: ['QRCode'], maxNumberOfSymbols: most.codes });
  return [...new Set(codes.map(({ text }) => text.slice(0, most.characters)))];
}
