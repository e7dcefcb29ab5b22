import { PasswordProtected, Unreadable } from './limits';
import { looksLikeMime } from './mail/headers';
import { decodeText } from './text/decode';

export type Format = 'mime' | 'outlook' | 'html' | 'pdf' | 'picture' | 'zip' | 'text';

const HEAD_BYTES = 64 * 1024;
const COMPOUND_FILE = /^d0cf11e0a1b11ae1/;
const ZIP = /^504b(?:0304|0506)/;
/** PNG, JPEG, GIF, TIFF in both byte orders, WebP, BMP, and HEIC or AVIF. */
const PICTURES = [
  /^89504e47/,
  /^ffd8ff/,
  /^474946383[79]61/,
  /^49492a00/,
  /^4d4d002a/,
  /^52494646.{8}57454250/,
  /^424d.{8}00000000/,
  /^.{8}66747970(?:6865|6d6966|6d7366|617669)/,
];
const OPENING_TAG = /^\s*<(?:[!?]|[a-z][a-z\d]{0,20}[\s/>])/i;
const CONTROL_CHARACTER = /[^\P{Cc}\s]/gu;
/** Pasted text may hold a stray control character. One byte in ten of compressed data is one. */
const MOST_CONTROL_SHARE = 0.04;

/** What these bytes are, by their content alone. Throws `Unreadable` for what we do not read. */
export function formatOf(bytes: Buffer): Format {
  if (bytes.length === 0) throw new Unreadable('it is empty', 'empty_file');
  const signature = bytes.toString('hex', 0, 12);
  if (PICTURES.some((picture) => picture.test(signature))) return 'picture';
  if (ZIP.test(signature)) return 'zip';
  if (COMPOUND_FILE.test(signature)) return compoundFormatOf(bytes);

  const head = decodeText(bytes.subarray(0, HEAD_BYTES));
  if (looksLikeMime(head)) return 'mime';
  // PDF viewers allow anything before the signature.
  if (/%PDF-\d\.\d/.test(bytes.toString('latin1', 0, 1024)) && head.includes(' obj')) return 'pdf';
  if (head.startsWith('%PDF-')) return 'pdf';
  if (OPENING_TAG.test(head)) return 'html';
  const controls = head.match(CONTROL_CHARACTER)?.length ?? 0;
  if (controls <= 1 + head.length * MOST_CONTROL_SHARE) return 'text';
  throw new Unreadable(
    'it is not text, a mail, HTML, a PDF, a picture, a zip file or an Office document',
    'unknown_file_type',
  );
}

/** Outlook's mails share their container with old and with encrypted Office documents. */
function compoundFormatOf(bytes: Buffer): Format {
  const hasStream = (name: string): boolean => bytes.includes(name, 0, 'utf16le');
  if (hasStream('__substg1.0_')) return 'outlook';
  if (hasStream('EncryptedPackage')) throw new PasswordProtected();
  throw new Unreadable(
    'it is a damaged Outlook mail, or in an old Office format such as .xls or .doc. Save it as .xlsx or .docx',
    'unknown_file_type',
  );
}
