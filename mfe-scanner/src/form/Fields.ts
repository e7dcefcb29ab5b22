import { Stack } from '@phishdown/sdk';
import { styled } from 'styled-components';

/** The part of the form's card above its footer. */
export const Fields = styled(Stack).attrs({ $gap: 5 })`
  padding: clamp(1rem, 3vw, 1.75rem);
`;
