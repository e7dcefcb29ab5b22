import { useHost, usePageTitle } from '@phishdown/sdk';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { moduleQuery } from '../remotes/query';
import { Remote } from '../remotes/Remote';

const held = keyframes`
  from, to { visibility: hidden; }
`;

const Sections = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(3rem, 6vw, 4.5rem);
  min-height: 100vh;
  padding-bottom: 5rem;
  align-content: start;

  /* Sections arrive in any order. Each waits briefly for those above it, so that none jumps. */
  > :has([aria-busy='true']) ~ * {
    animation: ${held} 2s !important;
  }
`;

interface HomePageProps {
  lastScanned?: string;
  onScanStart: (url: string) => void;
}

export function HomePage({ lastScanned, onScanStart }: HomePageProps): ReactElement {
  usePageTitle('Advanced Threat Detection');
  const { config } = useHost();
  const queryClient = useQueryClient();
  const [typed, setTyped] = useState('');

  function startScan(url: string): void {
    onScanStart(url);
    void queryClient.prefetchQuery(moduleQuery('scanner/LoadingPage', config));
    void queryClient.prefetchQuery(moduleQuery('scanner/ResultsPage', config));
  }

  const form = { onUrlChange: setTyped, onScanStart: startScan };
  const tools = { url: typed.trim() || lastScanned };
  return (
    <Sections>
      <div>
        <Remote id="scanner/ScanForm" props={form} placement="section" />
      </div>
      <div>
        <Remote id="threatFeed/LiveIntelligence" props={{}} placement="section" />
      </div>
      <div>
        <Remote id="scanner/HomeTools" props={tools} placement="section" />
      </div>
    </Sections>
  );
}
