import type { QueuedScan } from '@phishdown/contract';
import { fontSize, media, Stack, Thumbnail, Untrusted } from '@phishdown/sdk';
import { type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled.div`
  display: grid;
  align-items: start;
  gap: 0.625rem 1rem;
  margin-top: 0.375rem;
  font-size: ${fontSize.sm};
  ${media.tablet} {
    grid-template-columns: auto minmax(0, 44rem);
    justify-content: start;
  }
  strong {
    font-weight: 600;
  }
`;

interface SuspectEvidenceProps {
  scan: QueuedScan;
  /** The decisions. */
  children: ReactNode;
}

export function SuspectEvidence({ scan, children }: SuspectEvidenceProps): ReactElement {
  return (
    <Frame>
      <Thumbnail path={scan.screenshotUrl} of="the page" width="13rem" />
      <Stack $gap={2}>
        <p>
          <strong>Main reason:</strong> <Untrusted>{scan.reason}</Untrusted>
        </p>
        <p>
          <strong>{scan.returnedBecause ? 'Why it is back:' : 'Why not convicted:'}</strong>{' '}
          <Untrusted>{scan.returnedBecause ?? scan.whyNotConvicted}</Untrusted>
        </p>
        {children}
      </Stack>
    </Frame>
  );
}
