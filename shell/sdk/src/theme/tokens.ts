import { light, type Palette } from './palettes';

/** CSS variables, which the shell defines: a new palette needs no new release of a remote. */
export const color = Object.fromEntries(
  Object.keys(light).map((name) => [name, `var(--pd-${name})`]),
) as Palette;

const systemMono = 'ui-monospace, Menlo, Consolas, monospace';

export const font = {
  sans: "Inter, system-ui, -apple-system, 'Segoe UI', sans-serif",
  mono: `'JetBrains Mono', ${systemMono}`,
  systemMono,
};

export const fontSize = {
  xs: '0.75rem',
  sm: '0.875rem',
  md: '1rem',
  lg: '1.125rem',
  xl: 'clamp(1.375rem, 1.15rem + 1vw, 1.75rem)',
  display: 'clamp(2.125rem, 1.3rem + 3.6vw, 3.75rem)',
};

export const radius = { sm: '6px', md: '10px', lg: '16px', pill: '999px' };

export const shadow = { card: 'var(--pd-shadow-card)', float: 'var(--pd-shadow-float)' };

export const layer = { navigation: 10, dialog: 20, toast: 30 };

export const media = {
  tablet: '@media (min-width: 720px)',
  desktop: '@media (min-width: 1024px)',
};
