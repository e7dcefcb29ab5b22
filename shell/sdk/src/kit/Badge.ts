import { styled } from 'styled-components';
import { fontSize, radius } from '../theme/tokens';
import { tinted, toneColor, type Tone } from '../theme/tone';

export const Badge = styled.span<{ $tone?: Tone }>`
  display: inline-flex;
  align-items: center;
  gap: 0.375rem;
  max-width: 100%;
  padding: 0.125rem 0.5rem;
  border-radius: ${radius.sm};
  ${({ $tone = 'neutral' }) => tinted($tone)}
  color: ${({ $tone = 'neutral' }) => toneColor($tone)};
  font-size: ${fontSize.xs};
  font-weight: 600;
  letter-spacing: 0.01em;
`;
