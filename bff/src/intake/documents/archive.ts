import { buffer } from 'node:stream/consumers';
import { formatNumber } from '@phishdown/contract';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import type { Findings } from '../findings';
import { LIMITS, OverLimit, PasswordProtected } from '../limits';
import { walkMarkup, type Visitor } from '../markup/walk';
import { decodeText } from '../text/decode';

/** A zip file in memory. Nothing is unpacked until it is asked for. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly findings: Findings,
  ) {}

  static async open(bytes: Buffer, findings: Findings): Promise<Archive> {
    // Decoding would refuse a name such as `../a`, which does no harm where nothing is written.
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    if (zip.entryCount > LIMITS.zipEntries)
      throw new OverLimit(`it holds more than ${formatNumber(LIMITS.zipEntries)} files`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) {
      const name = entry.fileNameRaw.toString().replaceAll('\\', '/');
      if (!name.endsWith('/')) entries.set(name, entry);
    }
    return new Archive(zip, entries, findings);
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  isAllEncrypted(): boolean {
    return this.entries.size > 0 && [...this.entries.values()].every((one) => one.isEncrypted());
  }

  /** A missing file is empty. */
  async read(name: string): Promise<Buffer> {
    const entry = this.entries.get(name);
    if (!entry) return Buffer.alloc(0);
    if (entry.isEncrypted()) throw new PasswordProtected();
    // The library stops at once if there is more than the entry declares.
    this.findings.reserveUnzipped(entry.uncompressedSize);
    return buffer(await this.zip.openReadStreamPromise(entry));
  }

  async walkXml(name: string, visitor: Visitor): Promise<void> {
    walkMarkup(decodeText(await this.read(name)), true, visitor);
  }
}
