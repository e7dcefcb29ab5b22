import { foundLinksSchema, MAX_FILE_MB, type FoundLinks } from '@phishdown/contract';
import { ApiError, revealInvisible, type ApiClient } from '@phishdown/sdk';
import type { Material } from '../form/material';
import { Unusable } from '../form/Unusable';

const MEGABYTE = 1024 * 1024;
const MAX_NOTES_IN_REFUSAL = 5;
/** The server's answers about the content itself, as against its own state. */
const REFUSED_CONTENT = [400, 413, 415, 422];

export interface Findings extends FoundLinks {
  /** Null for pasted text. */
  fileName: string | null;
  /** Null for a file. */
  pasted: string | null;
  /** A mail or a file may hold links that are meant for one person. A pasted list does not say so. */
  startsPrivate: boolean;
}

function isPlainList(text: string): boolean {
  const words = text.trim().split(/\s+/);
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  const isLinkLike = (word: string): boolean => /[./][^.]/.test(word);
  const loneLinks = lines.filter((line) => !/\s/.test(line.trim()) && isLinkLike(line.trim()));
  return words.every(isLinkLike) || loneLinks.length > lines.length / 2;
}

function checkSize(bytes: number, subject: string): void {
  if (bytes <= MAX_FILE_MB * MEGABYTE) return;
  const size = Math.ceil(bytes / MEGABYTE);
  throw new Unusable(
    'That is too large',
    `${subject} is ${size} MB, and we read up to ${MAX_FILE_MB} MB. Nothing was uploaded.`,
  );
}

async function contentOf(material: Material, subject: string): Promise<BodyInit> {
  if (material.kind !== 'files') {
    checkSize(new Blob([material.text]).size, subject);
    // The server goes by the content, and a clipboard holds only a fragment of a page.
    return material.kind === 'html' ? `<!doctype html>${material.text}` : material.text;
  }
  const [file, ...others] = material.files;
  if (!file || others.length > 0)
    throw new Unusable('One file at a time', 'Drop just one. A mail may have others attached.');
  checkSize(file.size, subject);
  return file.arrayBuffer().catch(() => {
    throw new Unusable(
      'That could not be read',
      `Your browser could not open ${subject}. It may be a folder, or have been moved.`,
    );
  });
}

/** Has the server find the links. Throws `Unusable` if there is nothing to show. */
export async function read(api: ApiClient, material: Material): Promise<Findings> {
  const isFile = material.kind === 'files';
  const fileName = isFile ? revealInvisible(material.files[0]?.name ?? '') : null;
  const subject = fileName ?? 'The text';
  const found = await api
    .postBytes('/api/links', foundLinksSchema, await contentOf(material, subject))
    .catch((error: unknown) => {
      const isRefused = error instanceof ApiError && REFUSED_CONTENT.includes(error.status);
      throw isRefused ? new Unusable('That could not be read', error.detail) : error;
    });
  // A mail's sender is worth showing even when it has no links.
  if (found.links.length === 0 && found.mails.length === 0) {
    const finding =
      found.kind === 'picture'
        ? `${subject} has no QR code with a link that we could read. A sharper, closer picture may help.`
        : `${subject} has no link that can be scanned.`;
    throw new Unusable(
      'No links found',
      [finding, ...found.notes.slice(0, MAX_NOTES_IN_REFUSAL)].join('\n'),
    );
  }
  const isList = material.kind === 'text' && found.kind !== 'mail' && isPlainList(material.text);
  return { ...found, fileName, pasted: isFile ? null : material.text, startsPrivate: !isList };
}
