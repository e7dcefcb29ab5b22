import { keyframes, styled } from 'styled-components';

export const spin = keyframes`
  to { transform: rotate(1turn); }
`;

/** Takes the size and colour of the text beside it. */
export const Spinner = styled.span`
  display: inline-block;
  flex: none;
  width: 1em;
  height: 1em;
  border: 2px solid color-mix(in srgb, currentColor 25%, transparent);
  border-top-color: currentColor;
  border-radius: 50%;
  animation: ${spin} 0.8s linear infinite;
`;
