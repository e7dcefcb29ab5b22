import {
  formatCount,
  links,
  Muted,
  Notice,
  Row,
  Spinner,
  usePageTitle,
  type ScanPageProps,
  type ScanRef,
} from '@phishdown/sdk';
import { Lightbulb } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { isMissing, parseScanRef, useScan } from '../api/scan';
import { useScannerInfo } from '../api/scanner-info';
import { InvalidScanId, ScanNotFound } from '../ScanErrors';
import { useRotation } from './timers';
import { Waiting } from './Waiting';

const POLL_MS = 3000;
const CAPTION_MS = 2000;

const CAPTIONS = [
  'Initiating analysis...',
  'Checking phishing databases...',
  'Analyzing domain reputation...',
  'Examining SSL certificates...',
  'Generating threat report...',
];

function expectedTime(typicalSeconds: number | null | undefined): string {
  if (typeof typicalSeconds !== 'number') return '30-60 seconds';
  return `about ${formatCount(Math.max(Math.round(typicalSeconds), 1), 'second')}`;
}

function Steps(): ReactElement {
  usePageTitle('Scanning');
  const caption = CAPTIONS[useRotation(CAPTIONS.length, CAPTION_MS)];
  const { data: info } = useScannerInfo();
  return (
    <>
      <div style={{ textAlign: 'center' }}>
        <Row $justify="center">
          <Spinner /> {caption}
        </Row>
        <Muted>Expected scan time: {expectedTime(info?.typicalSeconds)}</Muted>
      </div>
      <Notice icon={Lightbulb} tone="accent" title="Security tip">
        A padlock only means that the connection is encrypted. Phishing sites have one too, so read
        the domain name before you type a password.
      </Notice>
    </>
  );
}

function RunningScan({ scanRef }: { scanRef: ScanRef }): ReactElement {
  const { scan, error, isConnectionLost } = useScan(scanRef, {
    everyMs: POLL_MS,
    untilAnswered: true,
  });
  useEffect(() => {
    if (error) console.error('Could not check the status of the scan', error);
  }, [error]);

  if (isMissing(error)) return <ScanNotFound id={scanRef.id} />;
  // The screen stays until the report has taken its place.
  return (
    <>
      <Waiting title="Security Scan in Progress" scan={scan} isConnectionLost={isConnectionLost}>
        <Steps />
      </Waiting>
      {scan && scan.status !== 'pending' && <Navigate replace to={links.scanFinished(scanRef)} />}
    </>
  );
}

export function LoadingPage(props: ScanPageProps): ReactElement {
  const scanRef = parseScanRef(props);
  return scanRef ? <RunningScan scanRef={scanRef} /> : <InvalidScanId />;
}
