import { DividedList, fontSize, ShortList, Stack } from '@phishdown/sdk';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const SHOWN_AT_FIRST = 8;

const List = styled(DividedList)`
  font-size: ${fontSize.sm};
`;

export interface ItemListProps<Item> {
  items: Item[];
  /** Plural. */
  noun: string;
  /** How many show at first. It is infinite for a list in which no item may be overlooked. */
  limit?: number;
  children: (item: Item) => ReactNode;
}

/** A list that is folded when it is long. */
export function ItemList<Item>({
  items,
  noun,
  limit = SHOWN_AT_FIRST,
  children,
}: ItemListProps<Item>): ReactElement {
  return (
    <ShortList items={items} limit={limit} noun={noun}>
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
  );
}
