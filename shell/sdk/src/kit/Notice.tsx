import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { fontSize, radius } from '../theme/tokens';
import { tinted, toneColor, type Tone } from '../theme/tone';

const Frame = styled.div<{ $tone: Tone }>`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.75rem 1rem;
  padding: 0.875rem 1rem;
  border-radius: ${radius.md};
  ${({ $tone }) => tinted($tone)}
  font-size: ${fontSize.sm};
  break-inside: avoid;
`;

const Message = styled.div<{ $tone: Tone }>`
  display: grid;
  flex: 1 1 18rem;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.125rem 0.75rem;
  > svg {
    margin-top: 2px;
    color: ${({ $tone }) => toneColor($tone)};
  }
  > strong {
    font-weight: 600;
  }
  > div {
    grid-column: 2;
  }
`;

interface NoticeProps extends Pick<ComponentProps<'div'>, 'id' | 'ref' | 'role' | 'children'> {
  icon: LucideIcon;
  title: string;
  tone?: Tone;
  action?: ReactNode;
}

export function Notice({
  icon: Icon,
  title,
  tone = 'neutral',
  action,
  children,
  ...props
}: NoticeProps): ReactElement {
  return (
    <Frame $tone={tone} {...props}>
      <Message $tone={tone}>
        <Icon size={18} />
        <strong>{title}</strong>
        {children && <div>{children}</div>}
      </Message>
      {action}
    </Frame>
  );
}
