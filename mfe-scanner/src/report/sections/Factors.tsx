import type { Finding } from '@phishdown/contract';
import { color, fontSize, Meter, revealInvisible, Stack, Untrusted } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Factor = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) min(28%, 9rem) 2.25rem;
  align-items: center;
  gap: 0.75rem;
  font-size: ${fontSize.sm};
  > span {
    color: ${color.muted};
    font-size: ${fontSize.xs};
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
`;

export function Factors({ factors }: { factors: NonNullable<Finding['factors']> }): ReactElement {
  return (
    <Stack as="ul" $gap={1.5} aria-label="What weighed most">
      {factors.map(({ label, share }, index) => {
        const percent = Math.round(share * 100);
        return (
          <Factor key={index}>
            <Untrusted>{revealInvisible(label)}</Untrusted>
            <Meter label={label} percent={percent} />
            <span aria-hidden="true">{percent}%</span>
          </Factor>
        );
      })}
    </Stack>
  );
}
