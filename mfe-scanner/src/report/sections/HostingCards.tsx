import { UNKNOWN, type DomainInfo } from '@phishdown/contract';
import { Card, color, Eyebrow, fontSize, Grid, Untrusted } from '@phishdown/sdk';
import { Building, MapPin, Server } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Tile = styled(Card)<{ $known: boolean }>`
  padding: 0.875rem clamp(1rem, 2vw, 1.25rem);
  dt {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: 0.25rem;
  }
  dd {
    color: ${({ $known }) => ($known ? color.text : color.muted)};
    font-weight: ${({ $known }) => ($known ? 600 : 400)};
  }
  small {
    display: block;
    color: ${color.muted};
    font-size: ${fontSize.xs};
    font-weight: 400;
  }
`;

export function HostingCards({ info }: { info: DomainInfo }): ReactElement {
  const tiles = [
    { label: 'Hosting Provider', Icon: Server, value: info.hosting },
    { label: 'Registrar', Icon: Building, value: info.registrar },
    {
      label: 'Server Location',
      Icon: MapPin,
      value: info.country,
      note: 'Where its address is registered; the server may stand elsewhere',
    },
  ];
  return (
    <Grid as="dl" $min="12rem" $gap={5}>
      {tiles.map(({ label, Icon, value, note }) => (
        <Tile key={label} $known={value !== UNKNOWN}>
          <Eyebrow as="dt">
            <Icon size={14} /> {label}
          </Eyebrow>
          <dd>
            <Untrusted>{value}</Untrusted>
            {note && value !== UNKNOWN && <small>{note}</small>}
          </dd>
        </Tile>
      ))}
    </Grid>
  );
}
