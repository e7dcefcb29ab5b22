import { FILLED_FIELD } from '../src/capture/page/filled-field';
import { fitMarkup, type FittedMarkup } from '../src/capture/page/fit-markup';
import { shadowRootOf } from './tree';

const TYPED_INTO = /^(?:text|email|tel|search|url|number|textarea)$/;

/** The document as it stands, with its shadow roots. `elements` are all of its elements, the root first. */
export function serialise(elements: Element[], mostChars: number): FittedMarkup {
  const [root] = elements;
  if (!root) return { html: '', isWhole: true };
  const filled = filledFieldsIn(elements);
  const markup = document instanceof XMLDocument ? xmlOf(root) : htmlOf(root, elements);
  const { html, isWhole } = fitMarkup(markup, mostChars - filled.length);
  return { html: html + filled, isWhole };
}

/** Changes when the document gains or loses an element, text or a field's value. It is far cheaper than the markup. */
export function outline(elements: Element[]): string {
  const trees = [elements[0], ...elements.map(shadowRootOf)].filter((tree) => tree);
  const letters = trees.map(
    (tree) => (Reflect.get(Node.prototype, 'textContent', tree) as string).length,
  );
  return [elements.length, ...letters, filledFieldsIn(elements)].join();
}

function htmlOf(root: Element, elements: Element[]): string {
  const shadowRoots = elements.flatMap((element) => shadowRootOf(element) ?? []);
  const inner = shadowRoots.length > 0 ? root.getHTML({ shadowRoots }) : root.innerHTML;
  const tags = (root.cloneNode(false) as Element).outerHTML;
  const split = tags.includes('</') ? tags.lastIndexOf('</') : tags.length;
  return tags.slice(0, split) + inner + tags.slice(split);
}

function xmlOf(root: Element): string {
  return `<?xml version="1.0"?>${viewedXmlIn(root)?.innerHTML ?? root.outerHTML}`;
}

/** Chromium shows XML that has no style inside a page of its own, which is not the site's. */
export function viewedXmlIn(root: Element): Element | null {
  const isViewer =
    /[/+]xml$/.test(document.contentType) && !root.querySelector('input, iframe, a, img');
  return isViewer ? root.querySelector('body > #webkit-xml-viewer-source-xml:first-child') : null;
}

function filledFieldsIn(elements: Element[]): string {
  return elements
    .filter((field) => field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)
    .filter(({ type, value }) => TYPED_INTO.test(type) && value)
    .filter(({ type, value, defaultValue }) => type === 'textarea' || value !== defaultValue)
    .slice(0, 50)
    .map(({ value }) => `${FILLED_FIELD}${value.slice(0, 300).replace(/[<>]/g, ' ')} -->`)
    .join('');
}
