// A view's traffic is an artifact, in JSON, and so is each body that it keeps.
import { storableText } from '@phishdown/db';
import { ArtifactStore } from '../../artifacts/store';
import type { Exchange, Traffic } from '../../capture/traffic';
import { sha256Of } from '../../platform/sha256';

export interface StoredExchange extends Omit<Exchange, 'body'> {
  /** The artifact with the body. A text is kept in UTF-8, so this may not be the hash of what was served. */
  body: { sha256: string; isText: boolean } | null;
}

export interface StoredTraffic extends Omit<Traffic, 'exchanges'> {
  version: 1;
  exchanges: StoredExchange[];
}

/** The artifacts of a view's traffic, and the hash of the one that names the others. */
export function packTraffic(traffic: Traffic): { sha256: string; contents: Buffer[] } {
  const bodies: Buffer[] = [];
  const exchanges = traffic.exchanges.map(({ body, ...exchange }) => {
    if (body === null) return { ...exchange, body };
    const isText = typeof body === 'string';
    const bytes = Buffer.from(isText ? storableText(body) : body);
    bodies.push(bytes);
    return { ...exchange, body: { sha256: sha256Of(bytes), isText } };
  });
  const cookies = traffic.cookies.map(({ name, domain }) => ({ name, domain }));
  const stored: StoredTraffic = { ...traffic, version: 1, exchanges, cookies };
  const document = Buffer.from(JSON.stringify(stored));
  return { sha256: sha256Of(document), contents: [document, ...bodies] };
}

export async function readTraffic(
  artifacts: ArtifactStore,
  sha256: string,
): Promise<StoredTraffic | null> {
  const document = await artifacts.read(sha256);
  return document && (JSON.parse(document.toString()) as StoredTraffic);
}
