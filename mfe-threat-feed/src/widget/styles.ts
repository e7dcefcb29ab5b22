// Inline styles need no style sheet, so they pass a host's CSP and leave its page alone.
import { darkPalette, font, lightPalette, type Palette } from '@phishdown/sdk';
import type { CSSProperties } from 'react';
import { CORNER_RADIUS } from './protocol';

const themed = (name: keyof Palette): string =>
  `light-dark(${lightPalette[name]}, ${darkPalette[name]})`;

const hairline = `1px solid ${themed('line')}`;

const bar: CSSProperties = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: '0 12px',
  margin: 0,
  padding: '10px 14px',
};

const aside: CSSProperties = { color: themed('muted'), fontSize: 12, lineHeight: '16px' };

const action: CSSProperties = { color: themed('accent'), font: 'inherit', fontWeight: 600 };

export const styles = {
  card: {
    boxSizing: 'border-box',
    overflow: 'hidden',
    border: hairline,
    borderRadius: CORNER_RADIUS,
    background: themed('surface'),
    color: themed('text'),
    font: `400 14px/20px ${font.sans}`,
    textAlign: 'left',
    overflowWrap: 'anywhere',
  },
  header: bar,
  list: { margin: 0, padding: 0, listStyle: 'none' },
  row: {
    ...bar,
    flexWrap: 'nowrap',
    alignItems: 'center',
    minHeight: 20,
    boxSizing: 'content-box',
    borderTop: hairline,
  },
  name: { font: `400 13px/20px ${font.mono}`, fontVariantLigatures: 'none' },
  aside,
  date: { ...aside, flex: 'none' },
  placeholder: { width: '55%', height: 10, borderRadius: 5, background: themed('line') },
  message: { margin: 0, padding: '28px 14px', borderTop: hairline, textAlign: 'center' },
  footer: { ...bar, borderTop: hairline, background: themed('inset'), fontSize: 12 },
  link: action,
  retry: { ...action, padding: 4, border: 0, background: 'none', cursor: 'pointer' },
} satisfies Record<string, CSSProperties>;
