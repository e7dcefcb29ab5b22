import { LIMITS } from '../limits';
import type { Profile } from '../profiles';
import type { Trace, VisitedPage } from '../types';
import type { Session } from './devtools';
import type { DocumentReader } from './document';
import type { Frames } from './frames';
import { pictureSheet, screenshot } from './snapshot';

/** Keeps the page on show, and reports each version of it. A new page begins at each hop and after each step. */
export class PageLog {
  current: VisitedPage | null = null;
  private isPictured = false;
  private hadFields = false;
  /** Whether the current page has an input, a button or a frame. */
  hasControls = false;

  constructor(
    private readonly session: Session,
    private readonly frames: Frames,
    private readonly profile: Profile,
    private readonly trace: Trace,
    private readonly onPage: (page: VisitedPage) => void,
  ) {}

  /** Reads the document. The first version that a visitor could use is pictured at once, since it may not stay. */
  async look(
    hop: number,
    document: DocumentReader,
    signal?: AbortSignal,
    care?: 'glance',
  ): Promise<void> {
    const markup = await document.changedMarkup(LIMITS.htmlChars, care === 'glance');
    if (!markup || signal?.aborted) return;
    const { html, isWhole, hasFields, hasControls } = markup;
    const before = this.current?.hop === hop ? this.current : null;
    const hadFields = before !== null && this.hadFields;
    // A form that was there and then hid is still what the page asked for.
    if (hadFields && !hasFields) return;
    if (!isWhole) this.trace.incidents.add('dom');
    const id = (this.current?.id ?? -1) + 1;
    this.report({ id, hop, frames: [], screenshot: null, sheet: null, ...before, html });
    this.isPictured = false;
    this.hadFields = hasFields;
    this.hasControls = hasControls;
    if (!hadFields && (this.hadFields || (!before?.screenshot && hasControls)))
      await this.picture(signal);
  }

  /** Takes the screenshot and the frames, unless they cannot have changed. */
  async picture(signal?: AbortSignal): Promise<void> {
    if (this.isPictured && (await this.frames.shown()).length === 0) return;
    const [image, { frames, isWhole }] = await Promise.all([
      screenshot(this.session),
      this.frames.markup(),
    ]);
    if (!this.current || signal?.aborted) return;
    if (!isWhole) this.trace.incidents.add('dom');
    this.report({ ...this.current, screenshot: image, frames });
    this.isPictured = true;
  }

  async takePictureSheet(document: DocumentReader, signal: AbortSignal): Promise<void> {
    const sheet = await pictureSheet(this.session, document, this.frames, this.profile.scale);
    if (sheet && this.current && !signal.aborted) this.report({ ...this.current, sheet });
  }

  /** Leaves the page as it is, and goes on with a copy. Returns the ID of the one that is left. */
  turnPage(): number {
    const left = this.current as VisitedPage;
    this.report({ ...left, id: left.id + 1 });
    this.isPictured = this.hadFields = false;
    return left.id;
  }

  private report(page: VisitedPage): void {
    this.current = page;
    this.onPage(page);
  }
}
