import { createGlobalStyle } from 'styled-components';
import { dark, light, type Palette } from './palettes';
import { color, font } from './tokens';

function variables(palette: Palette): string {
  return Object.entries(palette)
    .map(([name, value]) => `--pd-${name}: ${value};`)
    .join('');
}

export const GlobalStyle = createGlobalStyle`
  :root {
    ${variables(light)}
    --pd-shadow-card: 0 1px 2px rgb(15 24 38 / 5%);
    --pd-shadow-float: 0 2px 6px rgb(15 24 38 / 5%), 0 24px 56px -20px rgb(15 24 38 / 22%);
    color-scheme: light;
    scroll-padding-top: 5rem;
  }

  /* Paper always gets the light theme. */
  @media screen and (prefers-color-scheme: dark) {
    :root {
      ${variables(dark)}
      --pd-shadow-card: inset 0 1px 0 rgb(255 255 255 / 3%);
      --pd-shadow-float: inset 0 1px 0 rgb(255 255 255 / 5%), 0 28px 64px -20px rgb(0 0 0 / 75%);
      color-scheme: dark;
    }
  }

  *, *::before, *::after { box-sizing: border-box; }
  body, h1, h2, h3, p, dl, dd, ol, ul, figure, blockquote { margin: 0; }
  ol, ul { padding: 0; list-style: none; }
  button, input, select, textarea { font: inherit; color: inherit; }
  svg.lucide { flex: none; }

  body {
    background: ${color.canvas};
    color: ${color.text};
    font: 400 1rem / 1.55 ${font.sans};
    overflow-wrap: break-word;
    -webkit-font-smoothing: antialiased;
  }

  h1, h2, h3 {
    font-weight: 650;
    line-height: 1.2;
    letter-spacing: -0.02em;
    text-wrap: balance;
  }

  a { color: ${color.accent}; text-underline-offset: 0.2em; }
  :focus-visible { outline: 2px solid ${color.accent}; outline-offset: 2px; }
  ::selection { background: ${color.accent}; color: ${color.onAccent}; }

  @media (prefers-reduced-motion: reduce) {
    *, *::before, *::after { animation: none !important; transition: none !important; }
  }

  @media print {
    :root { font-size: 12px; print-color-adjust: exact; }
    body { background: none; }
    [data-screen-only] { display: none !important; }
  }
`;
