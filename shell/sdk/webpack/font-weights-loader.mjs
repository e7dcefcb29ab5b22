import subsetFont from 'subset-font';

export const raw = true;

/**
 * Narrows a variable font to the weights in its query, such as `?weights=400-700`. Every glyph stays.
 *
 * @this {import('webpack').LoaderContext<object>}
 * @param {Buffer} font
 * @returns {Promise<Buffer>}
 */
export default function narrowWeights(font) {
  const weights = new URLSearchParams(this.resourceQuery).get('weights') ?? '';
  const [min, max] = weights.split('-').map(Number);
  return subsetFont(font, '', { keepAllGlyphs: true, variationAxes: { wght: { min, max } } });
}
