import { formatDateTime, Notice } from '@phishdown/sdk';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';

/** An expired entry looks like a cleared one from here, so this does not call the site safe. */
export function Delisted({ scannedAt }: { scannedAt: string }): ReactElement {
  return (
    <Notice role="status" tone="accent" icon={History} title="This link is no longer listed">
      The report below dates from {formatDateTime(scannedAt)}, when a phishing list named it. None
      does now, so the verdict may be out of date. Rescan for a current one.
    </Notice>
  );
}
