import { Notice } from '@phishdown/sdk';
import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';

export function ConnectionLost({ subject = 'scan' }: { subject?: 'scan' | 'batch' }): ReactElement {
  return (
    <Notice role="alert" icon={WifiOff} tone="yellow" title="The connection is lost">
      This page cannot reach our server. It keeps trying, and will carry on by itself once the
      connection is back. Your {subject} is not affected.
    </Notice>
  );
}
