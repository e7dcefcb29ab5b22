// Runs in an isolated world of each document, where the page cannot have replaced the built-ins.
import type { Reading } from '../src/capture/browser/reading';
import { outline, serialise } from './markup';
import { elementsIn, rootElement } from './tree';

export { logoBox } from './logo';
export { pictureArea } from './pictures';
export { aim, scene } from './scene';
export { adoptClosedRoot } from './tree';

const LONG_PAGE_CHARS = 100_000;
const MOST_FIELDS = 500;
const NOT_TYPED_INTO = /^(?:hidden|checkbox|radio|range|submit|button|image|reset)$/;
const CONTROLS = [HTMLInputElement, HTMLTextAreaElement, HTMLButtonElement, HTMLIFrameElement];

let lastHtml: string | undefined;
let lastOutline: string | undefined;

/** Null when nothing has changed since the last call. A glance at a long page overlooks a mere animation or clock. */
export function changedMarkup(mostChars: number, isGlance: boolean): Reading | null {
  const root = rootElement();
  const elements = root ? elementsIn(root) : [];
  const before = lastOutline;
  lastOutline = outline(elements);
  if (isGlance && lastOutline === before && (lastHtml?.length ?? 0) > LONG_PAGE_CHARS) return null;
  const markup = serialise(elements, mostChars);
  if (markup.html === lastHtml) return null;
  lastHtml = markup.html;
  return { ...markup, fields: fieldKeysOf(elements), hasControls: elements.some(isControl) };
}

/**
 * Animations keep real time, whatever the page's clock says, so those that last at most `mostMs` are ended here.
 * The page hears of that with the next frame.
 */
export async function endAnimations(mostMs: number): Promise<void> {
  // Nothing is drawn while a transition is being prepared, and on a stopped clock that never ends.
  const transition = Reflect.get(Document.prototype, 'activeViewTransition', document) as
    ViewTransition | null | undefined;
  transition?.skipTransition();
  const ending = Document.prototype.getAnimations
    .call(document)
    .filter(({ playState, playbackRate }) => playState === 'running' && playbackRate > 0)
    .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) <= mostMs);
  for (const animation of ending) animation.finish();
  if (ending.length > 0) await new Promise((resolve) => requestAnimationFrame(resolve));
}

/** Requests the favicon, which a headless browser leaves out, and returns its address. */
export function loadFavicon(): string | null {
  const link = Document.prototype.querySelector.call(document, 'link[rel~=icon i][href]');
  const url = link instanceof HTMLLinkElement ? link.href : `${location.origin}/favicon.ico`;
  if (!/^https?:/.test(url)) return null;
  new Image().src = url;
  return url;
}

/** A field's type and name, and how many like it come before. */
function fieldKeysOf(elements: Element[]): string[] {
  const counts = new Map<string, number>();
  return elements
    .filter(isField)
    .slice(0, MOST_FIELDS)
    .map(({ type, name }) => {
      const kind = `${type} ${name.slice(0, 50)}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return `${kind} ${counts.get(kind)}`;
    });
}

function isField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  if (element instanceof HTMLInputElement) return !NOT_TYPED_INTO.test(element.type);
  return element instanceof HTMLTextAreaElement;
}

function isControl(element: Element): boolean {
  return CONTROLS.some((kind) => element instanceof kind);
}
