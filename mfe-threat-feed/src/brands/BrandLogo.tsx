import { color, radius, useApi } from '@phishdown/sdk';
import { Landmark } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

/** Most logos are drawn for a light page, and a white one must show too. */
const Tile = styled.div<{ $isPicture: boolean }>`
  display: grid;
  flex: none;
  place-items: center;
  width: 4rem;
  height: 4rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  background: ${({ $isPicture }) => ($isPicture ? '#dde1e7' : color.inset)};
  color: ${color.muted};
  img {
    width: 3.25rem;
    height: 3.25rem;
    object-fit: contain;
  }
`;

export function BrandLogo({ path, alt = '' }: { path: string | null; alt?: string }): ReactElement {
  const api = useApi();
  return (
    <Tile $isPicture={!!path}>
      {path ? <img src={api.url(path)} alt={alt} /> : <Landmark size={24} />}
    </Tile>
  );
}
