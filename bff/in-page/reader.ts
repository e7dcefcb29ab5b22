// Runs in an isolated world of each document, where the page cannot have replaced the built-ins.
import type { FittedMarkup } from '../src/capture/page/fit-markup';
import { serialise } from './markup';

export { logoBox } from './logo';
export { pictureArea } from './pictures';
export { aim, scene } from './scene';
export { adoptClosedRoot } from './tree';

let lastHtml: string | undefined;

/** Null when nothing has changed since the last call. */
export function changedMarkup(mostChars: number): FittedMarkup | null {
  const markup = serialise(mostChars);
  if (markup.html === lastHtml) return null;
  lastHtml = markup.html;
  return markup;
}

/** Requests the favicon, which a headless browser leaves out, and returns its address. */
export function loadFavicon(): string | null {
  const link = Document.prototype.querySelector.call(document, 'link[rel~=icon i][href]');
  const url = link instanceof HTMLLinkElement ? link.href : `${location.origin}/favicon.ico`;
  if (!/^https?:/.test(url)) return null;
  new Image().src = url;
  return url;
}
