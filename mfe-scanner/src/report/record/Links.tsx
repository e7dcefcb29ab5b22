import type { Traffic } from '@phishdown/contract';
import {
  Address,
  Badge,
  DividedList,
  fontSize,
  formatCount,
  formatNumber,
  Muted,
  StateView,
} from '@phishdown/sdk';
import { Link2Off } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Paged } from '../../table/Paged';

const PAGE_SIZE = 15;

const Item = styled.li`
  display: grid;
  grid-template-columns: 5.5rem minmax(0, 1fr);
  align-items: baseline;
  justify-items: start;
  font-size: ${fontSize.sm};
`;

export function Links({ links }: Pick<Traffic, 'links'>): ReactElement {
  if (links.length === 0) {
    return (
      <StateView level={3} icon={Link2Off} title="No Links">
        The page links to nothing.
      </StateView>
    );
  }
  const external = links.filter(({ isExternal }) => isExternal);
  const ordered = [...external, ...links.filter(({ isExternal }) => !isExternal)];
  return (
    <>
      <Muted>
        {formatCount(links.length, 'link')}, {formatNumber(external.length)} to other sites. For
        your safety, they cannot be clicked.
      </Muted>
      <Paged total={ordered.length} size={PAGE_SIZE} noun="links">
        {(start, end) => (
          <DividedList>
            {ordered.slice(start, end).map(({ url, isExternal }, index) => (
              <Item key={start + index}>
                <Badge $tone={isExternal ? 'accent' : 'neutral'}>
                  {isExternal ? 'Other site' : 'Same site'}
                </Badge>
                <Address url={url} />
              </Item>
            ))}
          </DividedList>
        )}
      </Paged>
    </>
  );
}
