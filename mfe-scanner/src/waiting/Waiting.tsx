import type { Scan } from '@phishdown/contract';
import { Address, color, fontSize, Logo, Meter, spin, Stack } from '@phishdown/sdk';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { useScanPause } from '../api/scanner-info';
import { ConnectionLost } from './ConnectionLost';
import { KnownSoFar } from './KnownSoFar';
import { PauseNotice } from './PauseNotice';
import { QueueNotice } from './QueueNotice';
import { useLastingPlace, useProgress } from './timers';

const Column = styled(Stack)`
  width: min(100% - 2rem, 32rem);
  margin-inline: auto;
  padding-block: clamp(2rem, 9vh, 6rem) 3rem;
`;

const Title = styled(Stack)`
  align-items: center;
  text-align: center;
  h1 {
    font-size: ${fontSize.xl};
  }
  > p {
    max-width: 100%;
    min-height: 1.55em;
  }
`;

const Radar = styled.div<{ $isStill: boolean }>`
  position: relative;
  display: grid;
  place-items: center;
  width: 9rem;
  height: 9rem;
  margin-bottom: 0.75rem;
  border: 1px solid ${color.line};
  border-radius: 50%;
  background: repeating-radial-gradient(
    transparent 0 16.5px,
    ${color.line} 17.25px,
    transparent 18px
  );
  &::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: conic-gradient(
      transparent 62%,
      color-mix(in srgb, ${color.accent} 45%, transparent)
    );
    animation: ${spin} 2.2s linear infinite;
    animation-play-state: ${({ $isStill }) => ($isStill ? 'paused' : 'running')};
  }
  svg {
    position: relative;
  }
`;

interface WaitingProps {
  title: string;
  /** Undefined until the first answer. */
  scan?: Scan;
  isConnectionLost: boolean;
  children: ReactNode;
}

/** The frame of both waiting screens: logo, title, target, early warnings and progress. */
export function Waiting({ title, scan, isConnectionLost, children }: WaitingProps): ReactElement {
  const progress = useProgress(scan?.stage ?? 'queued', scan?.queue !== undefined);
  const queue = useLastingPlace(scan?.queue);
  const outage = useScanPause();
  // A scan that is still being fetched may have ended long ago.
  const pause = scan?.status === 'pending' ? outage : undefined;
  const holdUp = [
    isConnectionLost && { title: 'Reconnecting', notice: <ConnectionLost /> },
    pause && { title: 'Your Scan Is Waiting', notice: <PauseNotice cause={pause} /> },
    queue && { title: 'Your Scan Is in the Queue', notice: <QueueNotice queue={queue} /> },
  ].find((cause) => typeof cause === 'object');
  return (
    <Column $gap={6}>
      <Title $gap={3}>
        <Radar $isStill={holdUp !== undefined}>
          <Logo size={52} />
        </Radar>
        <h1>{holdUp?.title ?? title}</h1>
        <p>{scan && <Address url={scan.url} host={scan.host} />}</p>
      </Title>
      <KnownSoFar warnings={scan?.earlyWarnings} />
      {holdUp?.notice ?? (
        <>
          <Meter role="progressbar" label="Scan progress" percent={progress} />
          {children}
        </>
      )}
    </Column>
  );
}
