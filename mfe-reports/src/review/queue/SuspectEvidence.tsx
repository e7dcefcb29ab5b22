import type { QueuedScan } from '@phishdown/contract';
import { color, fontSize, media, radius, Stack, Untrusted, useApi } from '@phishdown/sdk';
import { useState, type ReactElement, type ReactNode } from 'react';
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

const Thumbnail = styled.div`
  display: grid;
  place-items: center;
  width: 13rem;
  aspect-ratio: 16 / 10;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  background: ${color.inset};
  color: ${color.muted};
  object-fit: contain;
`;

function Screenshot({ path }: { path: string | null }): ReactElement {
  const api = useApi();
  const [hasFailed, setFailed] = useState(false);
  if (!path || hasFailed) return <Thumbnail>No screenshot</Thumbnail>;
  return (
    <Thumbnail
      as="img"
      src={api.url(path)}
      alt="Screenshot of the page"
      loading="lazy"
      onError={() => setFailed(true)}
    />
  );
}

interface SuspectEvidenceProps {
  scan: QueuedScan;
  /** The decisions. */
  children: ReactNode;
}

export function SuspectEvidence({ scan, children }: SuspectEvidenceProps): ReactElement {
  return (
    <Frame>
      <Screenshot key={scan.id} path={scan.screenshotUrl} />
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
