import type { Point } from '../gates/scene';
import type { Profile } from '../profiles';
import type { Session } from './devtools';

const STROKES = 8;
const POINTER_EVENTS =
  /^(?:(?:mouse|pointer)(?:move|over|enter)|touch(?:start|move|end)|pointerdown)$/;

/** Gives a page real input events, by mouse or by touch as the device would. */
export class Hands {
  constructor(
    private readonly session: Session,
    private readonly profile: Profile,
  ) {}

  /** Whether a script of the page's listens for a mouse or a finger. */
  async areAwaited(): Promise<boolean> {
    const listeners = await Promise.all(
      ['window', 'document'].map(async (expression) => {
        const { result } = await this.session.send('Runtime.evaluate', { expression });
        const objectId = result.objectId ?? '';
        return (await this.session.send('DOMDebugger.getEventListeners', { objectId, depth: -1 }))
          .listeners;
      }),
    );
    return listeners.flat().some(({ type }) => POINTER_EVENTS.test(type));
  }

  async press(point: Point): Promise<void> {
    if (this.profile.device === 'mobile') return this.touch([point]);
    await this.moveMouse(this.pathTo(point).slice(-3));
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await this.session.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount: 1,
      });
  }

  /** Replaces what the focused field holds. */
  async type(text: string): Promise<void> {
    await this.session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      commands: ['selectAll'],
    });
    await this.session.send('Input.insertText', { text });
    await this.session.send('Input.dispatchKeyEvent', { type: 'keyUp' });
  }

  /** A finger slides, so that it taps nothing. A phone reports a mouse too, at each tap. */
  async wander(): Promise<void> {
    const path = this.pathTo(this.centre());
    if (this.profile.device === 'mobile') await this.touch(path);
    await this.moveMouse(path);
  }

  async scrollDown(screens: number): Promise<void> {
    const deltaY = (screens * this.profile.viewport.height) / STROKES + 1;
    for (let stroke = 0; stroke < STROKES; stroke += 1)
      await this.session.send('Input.dispatchMouseEvent', {
        type: 'mouseWheel',
        ...this.centre(),
        deltaX: 0,
        deltaY,
      });
  }

  private centre(): Point {
    const { width, height } = this.profile.viewport;
    return { x: width / 2, y: height / 2 };
  }

  private pathTo({ x, y }: Point): Point[] {
    return Array.from({ length: STROKES }, (_none, at) => {
      const share = (at + 1) / STROKES;
      return { x: x * share, y: y * Math.sqrt(share) };
    });
  }

  private async moveMouse(path: Point[]): Promise<void> {
    for (const point of path)
      await this.session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
  }

  private async touch(path: Point[]): Promise<void> {
    for (const [at, point] of path.entries())
      await this.session.send('Input.dispatchTouchEvent', {
        type: at === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [point],
      });
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
}
