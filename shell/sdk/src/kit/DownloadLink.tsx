import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useApi } from '../host/context';
import { Button } from './Button';

interface DownloadLinkProps {
  label: string;
  /** Under the API's base. The server names the file. */
  path: string;
  title?: string;
  isLarge?: boolean;
}

export function DownloadLink({ label, path, title, isLarge }: DownloadLinkProps): ReactElement {
  return (
    <Button
      as="a"
      $size={isLarge ? undefined : 'sm'}
      href={useApi().url(path)}
      title={title}
      download
      data-screen-only
    >
      <Download size={16} /> {label}
    </Button>
  );
}
