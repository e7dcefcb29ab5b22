import { formatNumber, MAX_BATCH_LINKS, type RejectedLine } from '@phishdown/contract';
import { HttpProblem } from '../../platform/http/problem';
import { MASK } from '../../urls/mask-strings';
import { InvalidTarget } from '../../urls/parse-target';
import { readLink, writtenLinksIn } from '../../urls/pasted-link';
import { mayNameRecipient } from '../../urls/recipient';

const QUOTED_CHARACTERS = 200;
const MOST_WORDS = 20_000;

export interface BatchLines {
  /** Each distinct link, as it was first written. */
  links: { line: number; written: string }[];
  rejected: RejectedLine[];
  duplicates: number;
}

/** Blank lines are passed over, and a line may hold several links. Lines count from 1. */
export function readLines(lines: string[]): BatchLines {
  const links = new Map<string, BatchLines['links'][number]>();
  const rejected: RejectedLine[] = [];
  let duplicates = 0;
  lines.forEach((text, at) => {
    const line = at + 1;
    for (const written of text.trim() ? writtenLinksIn(text) : []) {
      try {
        const { href } = readLink(written).url;
        if (links.has(href)) duplicates++;
        else links.set(href, { line, written });
      } catch (error) {
        if (!(error instanceof InvalidTarget)) throw error;
        rejected.push({ line, text: quoted(written), reason: error.message });
      }
    }
  });
  return { links: [...links.values()], rejected, duplicates };
}

/** As `readLines`, but it refuses what is no batch. Words are counted first, since reading each takes time. */
export function readBatch(lines: string[]): BatchLines {
  if (lines.join(' ').split(/\s+/, MOST_WORDS + 1).length > MOST_WORDS) {
    const detail =
      'That is too much text for a batch. Send just the links, or have /api/links find them.';
    throw new HttpProblem(400, 'batch_too_large', detail);
  }
  const read = readLines(lines);
  requireBatchSize(read);
  return read;
}

function requireBatchSize({ links, rejected: [first] }: BatchLines): void {
  if (links.length > MAX_BATCH_LINKS) {
    const [most, given] = [MAX_BATCH_LINKS, links.length].map(formatNumber);
    const detail = `A batch holds up to ${most} links, and this one has ${given}. Split it.`;
    throw new HttpProblem(400, 'batch_too_large', detail);
  }
  if (links.length > 0) return;
  const why = first ? ` Line ${first.line}, "${first.text}": ${first.reason}` : '';
  throw new HttpProblem(400, 'invalid_url', `There is no link to scan.${why}`);
}

/** It is stored, and any piece of a broken wrapper may name the mail's recipient, above all its query. */
function quoted(written: string): string {
  const text = written
    .replace(/\?.+/s, '?…')
    .replace(/\S+/g, (word) => (mayNameRecipient(word) ? MASK : word));
  return text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
}
