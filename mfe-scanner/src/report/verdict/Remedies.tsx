import { color, Stack, useIsPrinting } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ScamAdvice } from './scam-advice';

const Fold = styled.details`
  summary {
    width: fit-content;
    padding-block: 0.25rem;
    color: ${color.accent};
    font-weight: 600;
    cursor: pointer;
  }
  > :not(summary) {
    margin: 0.25rem 0 0.5rem 1.0625rem;
  }
  ol {
    padding-left: 1.25rem;
    color: ${color.text};
    list-style: decimal;
  }
  li + li {
    margin-top: 0.25rem;
  }
`;

/** Folded, since most readers check a link before they act on it. */
export function Remedies({ remedies, isInDoubt }: ScamAdvice): ReactElement {
  const isPrinting = useIsPrinting();
  return (
    <Stack $gap={0}>
      {remedies.map(({ deed, steps }) => (
        <Fold key={deed} open={isPrinting}>
          <summary>If you already {deed}</summary>
          {isInDoubt && <p>Unless you can confirm that the page is genuine:</p>}
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </Fold>
      ))}
    </Stack>
  );
}
