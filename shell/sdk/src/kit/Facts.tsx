import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize } from '../theme/tokens';

/** Labelled values in two columns. Its children are `Fact`s. */
export const Facts = styled.dl`
  display: grid;
  grid-template-columns: min(34%, 10rem) minmax(0, 1fr);
  align-items: baseline;
  gap: 0.625rem 1rem;
  font-size: ${fontSize.sm};
  dt {
    color: ${color.muted};
  }
`;

export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactElement {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}
