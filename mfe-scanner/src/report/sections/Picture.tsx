import { color, Dialog, radius, StateView } from '@phishdown/sdk';
import { ImageOff } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';

/** A phone's picture is narrowed until it is as tall as a desktop's. */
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
    width: ${({ $phone }) => ($phone ? '35.15%' : '100%')};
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

interface PictureProps {
  source: string | null;
  alt: string;
  /** The name of the button that enlarges it. */
  openLabel: string;
  isPhone: boolean;
  caption?: ReactNode;
}

/** A screenshot that opens at full size, or the reason why there is none. */
export function Picture({ source, alt, openLabel, isPhone, caption }: PictureProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [brokenSource, setBrokenSource] = useState<string>();
  if (!source || source === brokenSource) {
    return (
      <StateView level={3} icon={ImageOff} title="Screenshot Not Available">
        {source ? 'The picture could not be loaded.' : 'No picture of a page was taken.'}
      </StateView>
    );
  }
  return (
    <>
      <Thumbnail $phone={isPhone} aria-label={openLabel} onClick={() => setOpen(true)}>
        <img src={source} alt={alt} onError={() => setBrokenSource(source)} />
      </Thumbnail>
      {caption}
      {isOpen && (
        <Dialog
          wide
          title="Website Screenshot"
          description="The page as it looked during the scan."
          onClose={() => setOpen(false)}
        >
          <FullSize src={source} alt={alt} />
        </Dialog>
      )}
    </>
  );
}
