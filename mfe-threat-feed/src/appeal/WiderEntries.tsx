import { Mono, Notice } from '@phishdown/sdk';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

export function WiderEntries({ entries }: { entries: string[] }): ReactElement | null {
  if (entries.length === 0) return null;
  return (
    <Notice tone="yellow" icon={TriangleAlert} title="A wider entry covers it too">
      This appeal does not take <Mono>{entries.join(', ')}</Mono> off the feed. If that is yours as
      well, appeal it too.
    </Notice>
  );
}
