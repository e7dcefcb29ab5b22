import { color, radius, useApi } from '@phishdown/sdk';
import { ImageOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Frame = styled.div<{ $width: string }>`
  display: grid;
  flex: none;
  place-items: center;
  width: ${({ $width }) => $width};
  max-width: 100%;
  aspect-ratio: 16 / 10;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.sm};
  background: ${color.inset};
  color: ${color.muted};
  img {
    width: 100%;
    aspect-ratio: inherit;
    object-fit: cover;
    object-position: top;
  }
`;

interface ScreenshotProps {
  path: string | null;
  of: string;
  width?: string;
}

export function Screenshot({ path, of, width = '6.5rem' }: ScreenshotProps): ReactElement {
  const api = useApi();
  return (
    <Frame $width={width}>
      {path ? (
        <img src={api.url(path)} alt={`Screenshot of ${of}`} loading="lazy" />
      ) : (
        <ImageOff size={18} />
      )}
    </Frame>
  );
}
