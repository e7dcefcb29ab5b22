import type { Scan } from '@phishdown/contract';
import { color, Dialog, Muted, Panel, radius, StateView, useApi } from '@phishdown/sdk';
import { Camera, ImageOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { urlscanScreenshotUrl } from '../urlscan';

const ALT = 'Screenshot of the scanned page';

const Thumbnail = styled.button<{ $phone: boolean }>`
  padding: 0;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  background: ${color.inset};
  cursor: zoom-in;
  &:hover {
    border-color: ${color.accent};
  }
  img {
    display: block;
    width: ${({ $phone }) => ($phone ? '40%' : '100%')};
    aspect-ratio: ${({ $phone }) => ($phone ? '9 / 16' : '16 / 10')};
    margin-inline: auto;
    object-fit: cover;
    object-position: top;
  }
`;

const FullSize = styled.img`
  align-self: center;
  max-width: 100%;
  border: 1px solid ${color.line};
  border-radius: ${radius.sm};
`;

export function Screenshot({ scan }: { scan: Scan }): ReactElement {
  const api = useApi();
  const [isOpen, setOpen] = useState(false);
  const [brokenSource, setBrokenSource] = useState<string>();
  const source = scan.screenshotUrl ? api.url(scan.screenshotUrl) : urlscanScreenshotUrl(scan);

  return (
    <Panel icon={Camera} title="Website Screenshot">
      {source && source !== brokenSource ? (
        <>
          <Thumbnail
            $phone={!!scan.screenshotUrl && scan.capture?.device === 'mobile'}
            aria-label="Open screenshot at full size"
            onClick={() => setOpen(true)}
          >
            <img src={source} alt={ALT} onError={() => setBrokenSource(source)} />
          </Thumbnail>
          <Muted data-screen-only>This is only a picture. Select it to see it at full size.</Muted>
          {isOpen && (
            <Dialog
              wide
              title="Website Screenshot"
              description="The page as it looked during the scan."
              onClose={() => setOpen(false)}
            >
              <FullSize src={source} alt={ALT} />
            </Dialog>
          )}
        </>
      ) : (
        <StateView level={3} icon={ImageOff} title="Screenshot Not Available">
          {source ? 'The picture could not be loaded.' : 'This scan took no picture of a page.'}
        </StateView>
      )}
    </Panel>
  );
}
