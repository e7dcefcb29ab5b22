import type { Box } from '../src/pictures/types';
import { elementsIn, lineageOf, rootElement } from './tree';
import { boxOf, isVisible } from './visible';

const SIZE = { least: 16, widest: 600, tallest: 260 };
const NAMED = /logo|brand|wordmark/i;
const SOMEONE_ELSES = /partner|sponsor|badge|social|store|payment|oauth|sso|cookie|flag/i;
const NEAREST_ANCESTORS = 4;
const NEEDED = 2;

/** Where the site's own logo is, as shares of the viewport's width and height. */
export function logoBox(): Box | null {
  const root = rootElement();
  const [best] = (root ? elementsIn(root) : [])
    .filter((element) => fitsLogo(element) && isVisible(element))
    .map((element) => ({ element, weight: weightOf(element) }))
    .filter(({ weight }) => weight >= NEEDED)
    .sort((a, b) => b.weight - a.weight);
  if (!best) return null;
  const { left, top, width, height } = boxOf(best.element);
  return {
    left: left / innerWidth,
    top: top / innerHeight,
    width: width / innerWidth,
    height: height / innerHeight,
  };
}

function fitsLogo(element: Element): boolean {
  const { top, bottom, width, height } = boxOf(element);
  const isInView = top >= 0 && bottom <= innerHeight;
  return (
    isInView &&
    Math.min(width, height) >= SIZE.least &&
    width <= SIZE.widest &&
    height <= SIZE.tallest
  );
}

function weightOf(element: Element): number {
  const near = [...lineageOf(element)].slice(0, NEAREST_ANCESTORS);
  const isDrawn =
    Element.prototype.matches.call(element, 'img, svg, canvas, object') ||
    getComputedStyle(element).backgroundImage.includes('url(');
  if (!isDrawn && !NAMED.test(wordsOn(element))) return 0;
  const { top, width, height } = boxOf(element);
  const signs: [weight: number, isSo: boolean][] = [
    [2, isDrawn],
    [3, near.some((each) => NAMED.test(wordsOn(each)))],
    [1, near.some((each) => Element.prototype.matches.call(each, 'header, nav, a[href="/"]'))],
    [1, top < innerHeight / 3],
    [-3, width * height < 900],
    [-4, near.some((each) => SOMEONE_ELSES.test(wordsOn(each)))],
    [-4, near.some((each) => Element.prototype.matches.call(each, 'footer, button'))],
  ];
  return signs.reduce((sum, [weight, isSo]) => sum + (isSo ? weight : 0), 0);
}

function wordsOn(element: Element): string {
  return ['id', 'class', 'alt', 'aria-label', 'src']
    .map((name) => Element.prototype.getAttribute.call(element, name) ?? '')
    .filter((value) => !value.startsWith('data:'))
    .map((value) => value.split('/').at(-1))
    .join(' ');
}
