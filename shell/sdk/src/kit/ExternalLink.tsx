import { ArrowUpRight } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';

const Anchor = styled.a`
  display: inline-flex;
  align-items: center;
  gap: 0.25rem;
`;

/** Opens in a new tab and sends no referrer, which could hold a private scan's key. */
export function ExternalLink({ children, ...props }: ComponentProps<'a'>): ReactElement {
  return (
    <Anchor {...props} target="_blank" rel="noopener noreferrer" title="Opens in a new tab">
      {children}
      <ArrowUpRight size={14} />
    </Anchor>
  );
}
