import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize } from '../theme/tokens';
import { Row, Stack } from './layout';

export const PageTitle = styled.h1`
  font-size: ${fontSize.xl};
`;

const Lead = styled.p`
  color: ${color.muted};
`;

interface HeadingProps {
  /** 1 for a page, 2 for a section of one. */
  level: 1 | 2;
  title: string;
  lead: string;
  /** Links or badges, shown opposite the title. */
  children?: ReactNode;
}

export function Heading({ level, title, lead, children }: HeadingProps): ReactElement {
  return (
    <Row $gap={3} $justify="space-between">
      <Stack $gap={1.5}>
        <PageTitle as={`h${level}`}>{title}</PageTitle>
        <Lead>{lead}</Lead>
      </Stack>
      {children}
    </Row>
  );
}
