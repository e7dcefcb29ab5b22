import { color, fontSize } from '@phishdown/sdk';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const Line = styled.p`
  display: flex;
  gap: 0.375rem;
  color: ${color.red};
  font-size: ${fontSize.sm};
  font-weight: 500;
  svg {
    margin-top: 3px;
  }
`;

export function Warning({ children }: { children: ReactNode }): ReactElement {
  return (
    <Line>
      <TriangleAlert size={15} />
      <span>{children}</span>
    </Line>
  );
}
