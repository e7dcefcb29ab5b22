import { DividedList, fontSize, Muted, Panel, ShortList, Stack } from '@phishdown/sdk';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const SHOWN_AT_FIRST = 8;

const List = styled(DividedList)`
  font-size: ${fontSize.sm};
`;

interface ListPanelProps<Item> {
  icon: LucideIcon;
  title: string;
  items: Item[];
  /** Plural. */
  noun: string;
  empty: string;
  /** For a list in which no item may be overlooked. */
  showAll?: boolean;
  children: (item: Item) => ReactNode;
}

/** A panel whose content is one list, which may be empty or very long. */
export function ListPanel<Item>(props: ListPanelProps<Item>): ReactElement {
  const { icon, title, items, noun, empty, showAll, children } = props;
  return (
    <Panel icon={icon} title={title} aside={items.length || null}>
      {items.length === 0 ? (
        <Muted>{empty}</Muted>
      ) : (
        <ShortList items={items} limit={showAll ? Infinity : SHOWN_AT_FIRST} noun={noun}>
          {(shown) => (
            <List>
              {shown.map((item, index) => (
                <Stack as="li" key={index} $gap={1.5}>
                  {children(item)}
                </Stack>
              ))}
            </List>
          )}
        </ShortList>
      )}
    </Panel>
  );
}
