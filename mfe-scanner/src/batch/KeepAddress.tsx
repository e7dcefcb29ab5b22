import { Button, links, Notice, useCopy } from '@phishdown/sdk';
import { Bookmark, Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BatchRef } from '../api/batch';

export function KeepAddress({ batchRef: { id, accessKey } }: { batchRef: BatchRef }): ReactElement {
  const copy = useCopy();
  const address = new URL(links.batch(id, accessKey), window.location.origin).href;
  const action = (
    <Button
      $size="sm"
      data-screen-only
      onClick={() => void copy(address, 'Address Copied', 'Whoever has it can open this batch.')}
    >
      <Copy size={15} /> Copy Address
    </Button>
  );
  return (
    <Notice icon={Bookmark} tone="accent" title="Keep this page’s address" action={action}>
      It is the only way back to this batch, which carries on if you leave. Whoever has it can read,
      cancel and report these scans.
    </Notice>
  );
}
