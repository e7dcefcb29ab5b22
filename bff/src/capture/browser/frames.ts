import { within } from '../../platform/deadline';
import type { Point } from '../gates/scene';
import { LIMITS } from '../limits';
import type { CapturedPage } from '../types';
import type { Session } from './devtools';
import { DocumentReader } from './document';

const READ_MS = 2000;
const MOST_FRAMES = 40;
/** Large enough to hold a form. */
const LARGE = { width: 250, height: 150 };

/** A frame that takes up room. Its place is in the main frame's viewport. */
export interface ShownFrame extends Point {
  id: string;
  url: string;
  width: number;
  height: number;
  isLoading: boolean;
}

export function isLarge({ width, height }: ShownFrame): boolean {
  return width >= LARGE.width && height >= LARGE.height;
}

/** Keeps track of the frames inside a tab's page. */
export class Frames {
  private readonly urls = new Map<string, string>();
  private readonly loading = new Set<string>();

  constructor(private readonly session: Session) {
    session.on('Page.frameAttached', ({ frameId }) => this.urls.set(frameId, ''));
    session.on('Page.frameDetached', ({ frameId }) => this.urls.delete(frameId));
    session.on('Page.frameStartedLoading', ({ frameId }) => this.loading.add(frameId));
    session.on('Page.frameStoppedLoading', ({ frameId }) => this.loading.delete(frameId));
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) this.urls.set(frame.id, frame.url.slice(0, LIMITS.urlChars));
      else this.urls.clear();
    });
  }

  /** The largest first. */
  async shown(): Promise<ShownFrame[]> {
    const frames = await Promise.all(
      [...this.urls.keys()].slice(-MOST_FRAMES).map((id) => this.find(id)),
    );
    return frames
      .filter((frame) => frame !== null)
      .sort((a, b) => b.width * b.height - a.width * a.height);
  }

  /** Null if the frame is hidden, or has been removed. */
  async find(id: string): Promise<ShownFrame | null> {
    try {
      const { backendNodeId } = await this.session.send('DOM.getFrameOwner', { frameId: id });
      const { model } = await this.session.send('DOM.getBoxModel', { backendNodeId });
      const [x = 0, y = 0] = model.content;
      const { width, height } = model;
      const url = this.urls.get(id) ?? '';
      return width * height > 100
        ? { id, url, x, y, width, height, isLoading: this.loading.has(id) }
        : null;
    } catch {
      return null;
    }
  }

  /** A frame may be removed or navigate while it is being read, and then gives undefined. */
  read<Result>(
    { id }: ShownFrame,
    read: (document: DocumentReader) => Promise<Result>,
  ): Promise<Result | undefined> {
    const reading = DocumentReader.open(this.session, id).then(async (document) => {
      await document.openClosedRoots();
      return read(document);
    });
    return within(READ_MS, reading).catch(() => undefined);
  }

  /** The markup of the large frames. Those with a field come first, since only a few are kept. */
  async markup(): Promise<{ frames: CapturedPage['frames']; isWhole: boolean }> {
    const read = await Promise.all(
      (await this.shown()).filter(isLarge).map(async (frame) => {
        const markup = await this.read(frame, (document) =>
          document.changedMarkup(LIMITS.frameChars),
        );
        return markup ? [{ url: frame.url, ...markup }] : [];
      }),
    );
    const kept = read
      .flat()
      .sort((a, b) => Math.sign(b.fields.length) - Math.sign(a.fields.length))
      .slice(0, LIMITS.frames);
    return {
      frames: kept.map(({ url, html }) => ({ url, html })),
      isWhole: kept.every(({ isWhole }) => isWhole),
    };
  }
}
