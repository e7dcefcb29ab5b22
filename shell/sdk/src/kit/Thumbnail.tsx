import { ImageOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useApi } from '../host/context';
import { color, radius } from '../theme/tokens';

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

interface ThumbnailProps {
  path: string | null;
  of: string;
  width?: string;
}

/** The top of a screenshot, or a blank where there is none or it has expired. */
export function Thumbnail({ path, of, width = '6.5rem' }: ThumbnailProps): ReactElement {
  const api = useApi();
  const [failed, setFailed] = useState<string | null>(null);
  return (
    <Frame $width={width}>
      {path && path !== failed ? (
        <img
          src={api.url(path)}
          alt={`Screenshot of ${of}`}
          loading="lazy"
          onError={() => setFailed(path)}
        />
      ) : (
        <ImageOff size={18} />
      )}
    </Frame>
  );
}
