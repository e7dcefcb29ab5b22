import { OPERATOR_PAGE_SIZE } from '@phishdown/contract';
import {
  DividedList,
  LoadingOrFailure,
  Pager,
  Panel,
  Row,
  StateView,
  type ReplySchema,
} from '@phishdown/sdk';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { useOperatorQuery } from '../api/operator';
import { linkTo, usePlace } from './place';
import { Tab } from './Tab';

function ViewTabs(): ReactElement {
  const { section, view } = usePlace();
  return (
    <Row as="nav" aria-label="View" $gap={1}>
      <Tab to={linkTo({ section })} aria-current={view === 'waiting'}>
        Waiting
      </Tab>
      <Tab to={linkTo({ section, view: 'all' })} aria-current={view === 'all'}>
        All
      </Tab>
    </Row>
  );
}

interface PagedProps<Item> {
  icon: LucideIcon;
  title: string;
  path: string;
  schema: ReplySchema<{ total: number; items: Item[] }>;
  /** Whether it can be narrowed to what waits for the operator. */
  hasViews?: boolean;
  /** What would appear here, for when nothing does. */
  emptyText: string;
  emptyTitle?: string;
  /** Shown opposite the title, in the place of the views. */
  aside?: ReactNode;
  children: (items: Item[], loadedAt: number) => ReactNode;
}

/** One page of one of the operator's lists, in each of its states. */
export function PagedPanel<Item>(props: PagedProps<Item>): ReactElement {
  const { icon, title, path, schema, hasViews = false, children } = props;
  const { emptyText, emptyTitle = 'Nothing here yet' } = props;
  const place = usePlace();
  const { section, view, offset } = place;
  const navigate = useNavigate();
  const query = `${hasViews ? `view=${view}&` : ''}offset=${offset}`;
  const { data, dataUpdatedAt, error, refetch } = useOperatorQuery(`${path}?${query}`, schema);

  function content(): ReactElement {
    if (!data) {
      return (
        <LoadingOrFailure title="The list could not be loaded" error={error} onRetry={refetch} />
      );
    }
    if (data.items.length === 0) {
      // Deciding the last item of a later page leaves that page empty.
      if (offset > 0) return <Navigate replace to={linkTo({ ...place, offset: 0 })} />;
      const heading =
        hasViews && view === 'waiting' ? `Nothing is waiting in ${title}` : emptyTitle;
      return (
        <StateView level={3} icon={icon} title={heading}>
          {emptyText}
        </StateView>
      );
    }
    return (
      <>
        {children(data.items, dataUpdatedAt)}
        <Pager
          offset={offset}
          size={OPERATOR_PAGE_SIZE}
          total={data.total}
          noun="items"
          onMove={(to) => void navigate(linkTo({ section, view, offset: to }))}
        />
      </>
    );
  }

  return (
    <Panel icon={icon} title={title} aside={hasViews ? <ViewTabs /> : props.aside}>
      {content()}
    </Panel>
  );
}

interface PagedListProps<Item> extends Omit<PagedProps<Item>, 'children'> {
  /** Renders an `li` with a key. */
  children: (item: Item, loadedAt: number) => ReactNode;
}

export function PagedList<Item>({ children, ...props }: PagedListProps<Item>): ReactElement {
  return (
    <PagedPanel {...props}>
      {(items, loadedAt) => (
        <DividedList>{items.map((item) => children(item, loadedAt))}</DividedList>
      )}
    </PagedPanel>
  );
}
