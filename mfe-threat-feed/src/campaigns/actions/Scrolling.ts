import { color, fontSize, radius, Stack } from '@phishdown/sdk';
import { styled } from 'styled-components';

/** Keeps a dialog's buttons in sight below a long list. The keyboard can scroll it. */
export const Scrolling = styled(Stack).attrs({ role: 'group', tabIndex: 0 })`
  max-height: min(22rem, 45vh);
  padding: 0.75rem;
  overflow-y: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  font-size: ${fontSize.sm};
  > * {
    flex: none;
  }
`;
