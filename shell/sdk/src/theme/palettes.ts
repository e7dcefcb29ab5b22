export const light = {
  canvas: '#f5f7fa',
  surface: '#ffffff',
  inset: '#f1f4f8',
  line: '#dde3ec',
  /** The edge of a control, which needs 3:1 where `line` is only decoration. */
  edge: '#7d899b',
  text: '#0f1826',
  muted: '#505d70',
  accent: '#075f8f',
  onAccent: '#ffffff',
  red: '#b81d2c',
  orange: '#9f4206',
  yellow: '#785a00',
  green: '#11693c',
  blue: '#1f55c4',
  purple: '#7036c4',
};

export type Palette = typeof light;

export const dark: Palette = {
  canvas: '#090d14',
  surface: '#101722',
  inset: '#0b111a',
  line: '#222d3d',
  edge: '#5c6b82',
  text: '#e9eef6',
  muted: '#9aa8bc',
  accent: '#62cdf7',
  onAccent: '#04151f',
  red: '#ff7d85',
  orange: '#ffa35c',
  yellow: '#f0cc55',
  green: '#56d99a',
  blue: '#85b1ff',
  purple: '#c3a2ff',
};

/** How much of a tone is mixed into the background behind text of that tone. */
export const TINT_PERCENT = 10;
