import { keyframes, styled } from 'styled-components';

const pulse = keyframes`
  from { box-shadow: 0 0 0 0 color-mix(in srgb, currentColor 55%, transparent); }
  to { box-shadow: 0 0 0 6px transparent; }
`;

/** Takes the colour of the text beside it. */
export const PulseDot = styled.span`
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: currentColor;
  animation: ${pulse} 1.8s ease-out infinite;
`;
