import type { ScanPause } from '@phishdown/contract';
import { Notice } from '@phishdown/sdk';
import { CirclePause } from 'lucide-react';
import type { ReactElement } from 'react';

const CAUSES: Record<ScanPause, string> = {
  no_worker: 'Our scanner is not running at the moment.',
  disk_full: 'Our scanner has run out of storage space.',
  unknown: 'Our scanner is out of order at the moment.',
};

interface PauseNoticeProps {
  cause: ScanPause;
  subject?: 'scan' | 'batch';
}

export function PauseNotice({ cause, subject = 'scan' }: PauseNoticeProps): ReactElement {
  return (
    <Notice role="status" icon={CirclePause} tone="yellow" title="The delay is on our side">
      {CAUSES[cause]} Your {subject} is saved, and will run by itself once that is mended. You can
      keep this page open or come back to it. Until then, do not open the{' '}
      {subject === 'scan' ? 'link' : 'links'}.
    </Notice>
  );
}
