import { dark, light, TINT_PERCENT } from './palettes';
import { scoreTone } from './tone';

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

function luminance(rgb) {
  const [r, g, b] = rgb.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(one, other) {
  const [low, high] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

const INKS = ['text', 'muted', 'accent', 'red', 'orange', 'yellow', 'green', 'blue', 'purple'];

describe.each([
  ['light', light],
  ['dark', dark],
])('the %s palette meets WCAG AA', (_name, palette) => {
  const rgb = (name) => channels(palette[name]);
  const grounds = ['canvas', 'surface', 'inset'].map(rgb);
  const tints = INKS.slice(1).map((tone) =>
    rgb('surface').map((c, at) => c + ((rgb(tone)[at] - c) * TINT_PERCENT) / 100),
  );
  const worst = (name, against) =>
    Math.min(...against.map((ground) => contrast(rgb(name), ground)));

  test.each(INKS)('%s text, on every ground and tint', (ink) => {
    expect(worst(ink, [...grounds, ...tints])).toBeGreaterThanOrEqual(4.5);
  });

  test('filled buttons and the edges of controls', () => {
    expect(worst('onAccent', [rgb('accent'), rgb('red')])).toBeGreaterThanOrEqual(4.5);
    expect(worst('edge', grounds)).toBeGreaterThanOrEqual(3);
  });
});

test('a score turns yellow at 25, orange at 50 and red at 75', () => {
  expect([24, 25, 49, 50, 74, 75].map(scoreTone).join(' ')).toBe(
    'green yellow yellow orange orange red',
  );
});
