import type { Scan } from '@phishdown/contract';
import { Muted, Panel, useApi } from '@phishdown/sdk';
import { Camera } from 'lucide-react';
import type { ReactElement } from 'react';
import { urlscanScreenshotUrl } from '../urlscan';
import { Picture } from './Picture';

export function Screenshot({ scan }: { scan: Scan }): ReactElement {
  const api = useApi();
  return (
    <Panel icon={Camera} title="Website Screenshot">
      <Picture
        source={scan.screenshotUrl ? api.url(scan.screenshotUrl) : urlscanScreenshotUrl(scan)}
        alt="Screenshot of the scanned page"
        openLabel="Open screenshot at full size"
        isPhone={!!scan.screenshotUrl && scan.capture?.device === 'mobile'}
        caption={
          <Muted data-screen-only>This is only a picture. Select it to see it at full size.</Muted>
        }
      />
    </Panel>
  );
}
