import { color, fontSize, radius, toneTint } from '@phishdown/sdk';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

/** One of a row of links, of which `aria-current` marks the one that is shown. */
export const Tab = styled(Link)`
  display: inline-flex;
  align-items: center;
  gap: 0.375rem;
  min-height: 2.25rem;
  padding: 0 clamp(0.375rem, 1.8vw, 0.75rem);
  border-radius: ${radius.md};
  color: ${color.muted};
  font-size: ${fontSize.sm};
  font-weight: 600;
  text-decoration: none;
  &:hover,
  &[aria-current='true'] {
    background: ${toneTint('accent')};
    color: ${color.text};
  }
  &[aria-current='true'] {
    box-shadow: inset 0 0 0 1px ${color.accent};
  }
`;
