import { base36 } from 'multiformats/bases/base36';
import { CID } from 'multiformats/cid';

const CONTENT_ID = /^(?:Qm[a-zA-Z\d]{44}|b[a-z2-7]{50,110}|k[a-z\d]{45,100})$/;

/** The one spelling of an IPFS content id, or null if the text is none. */
export function contentIdOf(text: string): string | null {
  if (!CONTENT_ID.test(text)) return null;
  try {
    return CID.parse(text, text.startsWith('k') ? base36 : undefined)
      .toV1()
      .toString();
  } catch {
    return null;
  }
}

/** The content that a gateway's address names, and the path inside it. */
export function ipfsPlaceOf(
  host: string,
  segments: string[],
): { id: string; segments: string[] } | null {
  const [label = '', second] = host.split('.');
  const inName = second?.startsWith('ipfs') ? contentIdOf(label) : null;
  if (inName) return { id: inName, segments };
  const inPath = segments[0] === 'ipfs' ? contentIdOf(segments[1] ?? '') : null;
  return inPath ? { id: inPath, segments: segments.slice(2) } : null;
}
