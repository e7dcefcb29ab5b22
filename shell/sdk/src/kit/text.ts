import { styled } from 'styled-components';
import { color, font, fontSize } from '../theme/tokens';

export const Muted = styled.p`
  color: ${color.muted};
  font-size: ${fontSize.sm};
`;

export const Eyebrow = styled.span`
  color: ${color.muted};
  font-size: ${fontSize.xs};
  font-weight: 600;
  letter-spacing: 0.06em;
  text-transform: uppercase;
`;

/** Prose from a visitor or a scanned page: its direction marks cannot reorder our own text. */
export const Untrusted = styled.bdi`
  overflow-wrap: anywhere;
`;

/** Several lines of it, as they were typed. */
export const UntrustedLines = styled(Untrusted)`
  display: block;
  white-space: pre-wrap;
`;

/** Technical text, isolated likewise. Ligatures would disguise `//` and `www`. */
export const Mono = styled.bdi.attrs({ dir: 'ltr' })`
  font-family: ${font.mono};
  font-size: 0.93em;
  font-variant-ligatures: none;
  font-weight: 400;
  letter-spacing: 0;
  overflow-wrap: anywhere;
`;

export const VisuallyHidden = styled.span`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;
