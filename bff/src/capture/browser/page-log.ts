import { LIMITS } from '../limits';
import type { Profile } from '../profiles';
import type { Trace, VisitedPage } from '../types';
import type { Session } from './devtools';
import type { DocumentReader } from './document';
import type { Frames } from './frames';
import type { PageClock } from './page-clock';
import { ShownFields } from './shown-fields';
import { pictureSheet, screenshot } from './snapshot';

/**
 * Keeps the page on show, and reports each version of it. A new page begins at each hop, after each step,
 * and when a field goes: a form that came and went is still what the page asked for.
 */
export class PageLog {
  current: VisitedPage | null = null;
  private isPictured = false;
  private fields = new ShownFields();
  private replacements = 0;
  /** Whether the current page has an input, a button or a frame. */
  hasControls = false;

  constructor(
    private readonly session: Session,
    private readonly clock: PageClock,
    private readonly frames: Frames,
    private readonly profile: Profile,
    private readonly trace: Trace,
    private readonly onPage: (page: VisitedPage) => void,
  ) {}

  /** Reads the document. A version with something new for a visitor to use is pictured at once, since it may not stay. */
  async look(
    hop: number,
    document: DocumentReader,
    signal?: AbortSignal,
    care?: 'glance',
  ): Promise<void> {
    const markup = await document.changedMarkup(LIMITS.htmlChars, care === 'glance');
    if (!markup || signal?.aborted) return;
    const { html, isWhole, hasControls } = markup;
    if (!isWhole) this.trace.incidents.add('dom');
    let before = this.current?.hop === hop ? this.current : null;
    if (!before) this.fields = new ShownFields();
    const { hasNewField, hasLostField } = this.fields.update(markup.fields);
    if (before && hasLostField && ++this.replacements < LIMITS.pages) {
      this.report({ ...before, isReplaced: true });
      before = null;
    }

    const id = (this.current?.id ?? -1) + 1;
    this.report({ id, hop, frames: [], screenshot: null, sheet: null, ...before, html });
    this.isPictured = false;
    this.hasControls = hasControls;
    if (hasNewField || (!before?.screenshot && hasControls)) await this.picture(signal);
  }

  /** Takes the screenshot and the frames, unless they cannot have changed. */
  async picture(signal?: AbortSignal): Promise<void> {
    if (this.isPictured && (await this.frames.shown()).length === 0) return;
    const [image, { frames, isWhole }] = await Promise.all([
      this.clock.keepUpWith(screenshot(this.session), signal),
      this.frames.markup(),
    ]);
    if (!this.current || signal?.aborted) return;
    if (!isWhole) this.trace.incidents.add('dom');
    this.report({ ...this.current, screenshot: image, frames });
    this.isPictured = true;
  }

  async takePictureSheet(document: DocumentReader, signal: AbortSignal): Promise<void> {
    const drawing = pictureSheet(this.session, document, this.frames, this.profile.scale);
    const sheet = await this.clock.keepUpWith(drawing, signal);
    if (sheet && this.current && !signal.aborted) this.report({ ...this.current, sheet });
  }

  /** Leaves the page as it is, and goes on with a copy. Returns the ID of the one that is left. */
  turnPage(): number {
    const left = this.current as VisitedPage;
    this.report({ ...left, id: left.id + 1 });
    this.isPictured = false;
    this.fields.pass();
    return left.id;
  }

  private report(page: VisitedPage): void {
    this.current = page;
    this.onPage(page);
  }
}
