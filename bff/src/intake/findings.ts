import { formatNumber, type FoundMail } from '@phishdown/contract';
import { LIMITS, OverLimit, type Unreadable } from './limits';
import { LinkList } from './links/link-list';

const MOST_NOTES = 200;

/** What has been found in one file so far, and how much of each limit it has used. */
export class Findings {
  readonly links = new LinkList((sentence) => this.note(sentence));
  readonly mails: FoundMail[] = [];
  /** The note on the first part that was left unread because of a limit. */
  firstExcess: string | null = null;
  private readonly sentences = new Set<string>();
  private notesLeftOut = 0;
  private parts = 0;
  private unzippedBytes = 0;
  private isOutOfTime = false;
  private readonly qrDeadline = performance.now() + LIMITS.qrSeconds * 1000;

  get notes(): string[] {
    const rest =
      this.notesLeftOut > 0 ? [`${formatNumber(this.notesLeftOut)} more were left out.`] : [];
    return [...this.sentences, ...rest];
  }

  note(sentence: string): void {
    if (this.sentences.size < MOST_NOTES) this.sentences.add(sentence);
    else if (!this.sentences.has(sentence)) this.notesLeftOut++;
  }

  noteUnread(what: string, why: Unreadable): void {
    const sentence = `We did not read ${what}, because ${why.message}.`;
    if (why instanceof OverLimit) this.firstExcess ??= sentence;
    // Other notes must not crowd this one out, and the limits on parts and pages bound their number.
    this.sentences.add(sentence);
  }

  admitPart(): boolean {
    if (++this.parts <= LIMITS.parts) return true;
    const why = new OverLimit(`it has more than ${formatNumber(LIMITS.parts)} parts`);
    this.noteUnread('the rest of the file', why);
    return false;
  }

  reserveUnzipped(bytes: number): void {
    if (this.unzippedBytes + bytes > LIMITS.unzippedMb * 2 ** 20)
      throw new OverLimit(`it unpacks to more than ${LIMITS.unzippedMb} MB`);
    this.unzippedBytes += bytes;
  }

  /** Whether there is still time to look for QR codes. The first place that there is none for gets a note. */
  hasTimeForQrCodes(place: string): boolean {
    if (performance.now() < this.qrDeadline) return true;
    if (!this.isOutOfTime)
      this.sentences.add(
        `We stopped looking for QR codes at ${place}, after ${LIMITS.qrSeconds} seconds. Send the later pages or pictures by themselves.`,
      );
    this.isOutOfTime = true;
    return false;
  }
}
