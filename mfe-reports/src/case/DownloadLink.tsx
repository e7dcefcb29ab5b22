import { Button, useApi } from '@phishdown/sdk';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';

export function DownloadLink({ label, path }: { label: string; path: string }): ReactElement {
  return (
    <Button as="a" $size="sm" href={useApi().url(path)} download>
      <Download size={15} /> {label}
    </Button>
  );
}
