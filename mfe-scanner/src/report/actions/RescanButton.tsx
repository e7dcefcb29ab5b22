import type { Scan, ScanRequest } from '@phishdown/contract';
import { Button, Spinner } from '@phishdown/sdk';
import { RotateCw } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useStartScan } from '../../api/start-scan';

function sameRequest({ url, userAgent, referrer, visibility }: Scan): ScanRequest {
  return {
    url,
    userAgent: userAgent === 'unknown' ? undefined : userAgent,
    referrer: referrer === 'unknown' ? undefined : referrer,
    visibility: visibility === 'public' ? 'public' : 'private',
  };
}

type RescanButtonProps = { scan: Scan; label: string } & ComponentProps<typeof Button>;

export function RescanButton({ scan, label, ...button }: RescanButtonProps): ReactElement {
  const { start, isStarting } = useStartScan();
  return (
    <Button {...button} disabled={isStarting} onClick={() => start(sameRequest(scan))}>
      {isStarting ? <Spinner /> : <RotateCw size={16} />}
      <span>{isStarting ? 'Starting...' : label}</span>
    </Button>
  );
}
