import type { LucideIcon } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize } from '../theme/tokens';
import { Card, Stack } from './layout';

const Frame = styled(Card)<{ $isLong: boolean }>`
  display: flex;
  flex-direction: column;
  break-inside: ${({ $isLong }) => ($isLong ? 'auto' : 'avoid')};
`;

const Header = styled.header`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem 0.625rem;
  min-height: 3.25rem;
  padding: 0.625rem clamp(1rem, 2vw, 1.25rem);
  border-bottom: 1px solid ${color.line};
  color: ${color.muted};
  font-size: ${fontSize.sm};
  break-after: avoid;
  h2 {
    margin: 0.3rem auto 0.3rem 0;
    color: ${color.text};
    font-size: ${fontSize.md};
    letter-spacing: -0.01em;
  }
`;

const Body = styled(Stack)`
  flex: 1;
  padding: clamp(1rem, 2vw, 1.25rem);
`;

interface PanelProps {
  icon: LucideIcon;
  title: string;
  /** A count, badge or link, shown opposite the title. */
  aside?: ReactNode;
  /** In print it may run over a page's end, rather than leave that page half empty. */
  isLong?: boolean;
  children: ReactNode;
}

/** A titled card, which screen readers list as a region. */
export function Panel({
  icon: Icon,
  title,
  aside,
  isLong = false,
  children,
}: PanelProps): ReactElement {
  const titleId = useId();
  return (
    <Frame as="section" aria-labelledby={titleId} $isLong={isLong}>
      <Header>
        <Icon size={17} />
        <h2 id={titleId}>{title}</h2>
        {aside}
      </Header>
      <Body>{children}</Body>
    </Frame>
  );
}
