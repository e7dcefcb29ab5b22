// A kit's bot or webhook token opens the data that it stole. What names the bot or the hook stays, and the rest goes.
import { MASK } from './mask-strings';

const SLASH = String.raw`(?:\\?/|%2F)`;
const TOKENS = [
  /(?<=\d{6}(?::|%3A))[\w-]{30,}/gi,
  // A quote may have cut it short.
  /(?<=\d{8}(?::|%3A))AA[\w-]{6,}/g,
  new RegExp(String.raw`(?<=webhooks${SLASH}\d{5,25}${SLASH})[\w-]{20,}`, 'gi'),
  new RegExp(String.raw`(?<=services${SLASH}T\w{2,20}${SLASH}B\w{2,20}${SLASH})\w{16,}`, 'gi'),
  /(?<=["'`]:?)AA[\w-]{33}(?=["'`/])/g,
  /(?<=\bxox[abpr]-)[\w-]{20,}/g,
];
const LITERAL = String.raw`["'\x60][\w:/.%=+-]{0,300}["'\x60]`;
/** A packed token may be packed again, as when Base64 is cut into pieces. */
const DEEPEST = 2;

/** A kit may cut a token into pieces, or pack it, or pack its whole page. */
const PACKINGS: { run: RegExp; unpack(run: string): string; pack(text: string): string }[] = [
  {
    run: new RegExp(String.raw`${LITERAL}(?:\s{0,40}\+\s{0,40}${LITERAL}){1,200}`, 'g'),
    unpack: (run) => run.slice(0, -1).replace(/["'`]\s*\+\s*["'`]/g, '') + run.charAt(0),
    pack: (text) => text,
  },
  {
    run: /(?<![a-z\d+/])[a-z\d+/]{40,}={0,2}/gi,
    unpack: (run) => Buffer.from(run, 'base64').toString('latin1'),
    pack: (text) => Buffer.from(text, 'latin1').toString('base64'),
  },
  ...['%', '\\x', '\\u00'].map((lead) => {
    const escape = `${lead.replace('\\', '\\\\')}[\\da-f]{2}`;
    return {
      // A pattern that begins with a literal is faster to search for.
      run: new RegExp(`${escape}(?<!${escape}${escape})(?:${escape}){34,}`, 'gi'),
      unpack: (run: string) => Buffer.from(run.replaceAll(lead, ''), 'hex').toString('latin1'),
      pack: (text: string) =>
        Buffer.from(text, 'latin1').toString('hex').replace(/../g, `${lead}$&`),
    };
  }),
];

export function maskKitTokens(text: string): string {
  return maskToDepth(text, DEEPEST);
}

/** The text, and each text that is packed in it. */
export function withUnpacked(text: string, depth = DEEPEST): string[] {
  if (depth === 0) return [text];
  const unpacked = PACKINGS.flatMap((packing) =>
    (text.match(packing.run) ?? []).map((run) => packing.unpack(run)),
  );
  return [text, ...unpacked.flatMap((each) => withUnpacked(each, depth - 1))];
}

/** Pieces are joined first, since masking one of them would hide that the next belongs to a token. */
function maskToDepth(text: string, depth: number): string {
  const repacked = (depth === 0 ? [] : PACKINGS).reduce(
    (masked, packing) =>
      masked.replace(packing.run, (run) => {
        const plain = packing.unpack(run);
        const hidden = maskToDepth(plain, depth - 1);
        return hidden === plain ? run : packing.pack(hidden);
      }),
    text,
  );
  return TOKENS.reduce((masked, token) => masked.replace(token, MASK), repacked);
}
