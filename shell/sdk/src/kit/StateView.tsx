import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize, radius } from '../theme/tokens';
import { tinted, toneColor, type Tone } from '../theme/tone';
import { Row, Stack } from './layout';

const Frame = styled(Stack)<{ $page: boolean }>`
  align-items: center;
  width: 100%;
  max-width: 36rem;
  margin: auto;
  padding: ${({ $page }) => ($page ? 'clamp(3rem, 16vh, 9rem)' : '2rem')} 1rem;
  text-align: center;
  h1 {
    font-size: ${fontSize.xl};
  }
  h2,
  h3 {
    font-size: ${fontSize.lg};
  }
`;

const Emblem = styled.div<{ $tone: Tone }>`
  display: grid;
  place-items: center;
  width: 3.25rem;
  height: 3.25rem;
  border-radius: ${radius.lg};
  ${({ $tone }) => tinted($tone)}
  color: ${({ $tone }) => toneColor($tone)};
`;

const Explanation = styled(Stack)`
  max-width: 100%;
  color: ${color.muted};
  text-wrap: pretty;
`;

interface StateViewProps {
  icon: LucideIcon;
  title: string;
  /** The heading's level. At 1, the view is the whole page. */
  level: 1 | 2 | 3;
  tone?: Tone;
  actions?: ReactNode;
  children: ReactNode;
}

/** An empty or error state: what happened, and what the visitor can do about it. */
export function StateView({
  icon: Icon,
  title,
  level,
  tone = 'neutral',
  actions,
  children,
}: StateViewProps): ReactElement {
  const Title = `h${level}` as const;
  return (
    <Frame $page={level === 1} $gap={3}>
      <Emblem $tone={tone}>
        <Icon size={24} />
      </Emblem>
      <Title>{title}</Title>
      <Explanation $gap={3}>{children}</Explanation>
      {actions && (
        <Row $justify="center" style={{ marginTop: '0.5rem' }} data-screen-only>
          {actions}
        </Row>
      )}
    </Frame>
  );
}
