import type { FileKind } from '@phishdown/contract';
import type { Findings } from './findings';
import { LIMITS, OverLimit, Unreadable } from './limits';
import { shownText } from './links/shown-text';

const LONGEST_NAME = 80;

type Reader = (bytes: Buffer, part: Part) => Promise<FileKind>;

/** The file that is being read, or a file inside it. */
export class Part {
  constructor(
    readonly findings: Findings,
    private readonly readAnything: Reader,
    /** Such as "invoice.pdf in attached mail Fwd.eml". Null for the file itself. */
    readonly name: string | null = null,
    private readonly depth = 0,
  ) {}

  /** Turns "page 2" into "page 2 of invoice.pdf". */
  place(spot: string, preposition = 'of'): string {
    return this.name ? `${spot} ${preposition} ${this.name}` : spot;
  }

  /** Reads a file inside this one. If that fails, a note says so and the reading goes on. */
  async readInner(
    name: string,
    content: () => Uint8Array | Promise<Uint8Array>,
    read: (bytes: Buffer, part: Part) => Promise<unknown> = this.readAnything,
  ): Promise<void> {
    const { findings } = this;
    const fullName = this.place(shownText(name, LONGEST_NAME), 'in');
    if (!findings.admitPart()) return;
    await this.attempt(fullName, async () => {
      if (this.depth >= LIMITS.nesting)
        throw new OverLimit(`it is nested more than ${LIMITS.nesting} levels deep`);
      const bytes = asBuffer(await content());
      await read(bytes, new Part(findings, this.readAnything, fullName, this.depth + 1));
    });
  }

  /** Runs a step whose failure must not sink the rest. */
  async attempt(what: string, step: () => unknown): Promise<void> {
    try {
      await step();
    } catch (error) {
      this.findings.links.checkCount();
      this.findings.noteUnread(what, asUnreadable(error));
    }
  }
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** A library's own message means nothing to the user, and may quote the content. */
export function asUnreadable(error: unknown): Unreadable {
  return error instanceof Unreadable ? error : new Unreadable('it is damaged or cut off');
}
