import type { Lists } from '@phishdown/contract';
import {
  DividedList,
  ListSource,
  LoadingOrFailure,
  Muted,
  Panel,
  StaleWarning,
} from '@phishdown/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { Library } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLists } from '../../api/lists';

function Sources({ query }: { query: UseQueryResult<Lists> }): ReactElement {
  const { data, dataUpdatedAt, error, refetch } = query;
  if (!data) {
    return (
      <LoadingOrFailure title="The sources could not be loaded" error={error} onRetry={refetch} />
    );
  }
  const { lists } = data;
  if (lists.length === 0) {
    return (
      <Muted>No outside list is set up. The feed holds only what scans here have found.</Muted>
    );
  }
  return (
    <>
      <DividedList>
        {lists.map((list) => (
          <ListSource key={list.name} list={list} now={dataUpdatedAt} />
        ))}
      </DividedList>
      <Muted>
        These counts need not add up to the feed’s total. The feed names each domain once, adds what
        scans here have found, and leaves out pages, IP addresses and domains that an appeal has
        cleared.
      </Muted>
      {lists.some((list) => !list.isPublished) && (
        <Muted>
          Scans are checked against a “matching only” list, but its licence keeps it out of the feed
          and the exports.
        </Muted>
      )}
    </>
  );
}

export function SourcesPanel(): ReactElement {
  const query = useLists();
  return (
    <Panel icon={Library} title="Sources">
      <Sources query={query} />
      {query.data && (
        <StaleWarning
          title="The sources could not be refreshed"
          error={query.error}
          onRetry={query.refetch}
        />
      )}
    </Panel>
  );
}
