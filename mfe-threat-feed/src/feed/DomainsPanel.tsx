import { MAX_FILTER_LENGTH } from '@phishdown/contract';
import {
  Announcement,
  Button,
  color,
  LoadingOrFailure,
  media,
  Panel,
  radius,
  StaleWarning,
  StateView,
} from '@phishdown/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { Globe, Inbox, RefreshCw, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useFirstPage, type FirstPage } from '../api/domains';
import { formatTotal } from '../total';
import { AddressLookup, useCover } from './AddressLookup';
import { useFilter } from '../filter/use-filter';
import { FilterBox } from '../filter/FilterBox';
import { DomainList } from './list/DomainList';
import { Summary } from './Summary';

/** One height for every state, so that filtering moves nothing below it. */
const Well = styled.div`
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  min-height: clamp(22rem, 60vh, 36rem);
  margin-inline: -1rem;
  overflow: hidden;
  border-block: 1px solid ${color.line};
  ${media.tablet} {
    margin-inline: 0;
    border-inline: 1px solid ${color.line};
    border-radius: ${radius.md};
  }
`;

const Rows = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
`;

/** Leaves the panel's header as tall as its neighbour's. */
const HeaderButton = styled(Button)`
  margin: -0.25rem -0.5rem;
`;

interface ResultsProps {
  query: UseQueryResult<FirstPage>;
  isCovered: boolean;
}

function Results({ query, isCovered }: ResultsProps): ReactElement {
  const { data: page, error, refetch } = query;
  if (!page) {
    return (
      <LoadingOrFailure title="The feed could not be loaded" error={error} onRetry={refetch} />
    );
  }
  if (page.items.length > 0) return <DomainList key={page.filter} latest={page} />;
  return page.filter ? (
    <StateView level={3} icon={SearchX} title="No domains match the filter.">
      {isCovered
        ? 'The address is listed all the same, by the entry above. Do not open it.'
        : 'The feed holds only whole domains, so that does not make a link safe. To check a link, scan it.'}
    </StateView>
  ) : (
    <StateView level={3} icon={Inbox} title="No domains are listed yet">
      They appear here once a list is imported, or a public scan finds a phishing site.
    </StateView>
  );
}

export function DomainsPanel(): ReactElement {
  const { text, setText, applied } = useFilter();
  const query = useFirstPage(applied);
  const { data: page, error } = query;
  const cover = useCover(page);
  const refresh = (
    <HeaderButton $size="sm" $variant="ghost" onClick={() => window.location.reload()}>
      <RefreshCw size={15} /> Refresh
    </HeaderButton>
  );
  return (
    <Panel icon={Globe} title="Domains" aside={refresh}>
      <FilterBox
        label="Filter domains"
        placeholder="Filter by name or link"
        maxLength={MAX_FILTER_LENGTH}
        text={text}
        isSearching={query.isPlaceholderData}
        onChange={setText}
      />
      <Summary page={page} />
      <Announcement
        text={page?.filter && !cover ? `Matches for ${page.filter}: ${formatTotal(page)}` : ''}
      />
      <Well>
        {cover && <AddressLookup key={cover.url} {...cover} />}
        <Rows>
          <Results query={query} isCovered={cover !== null} />
        </Rows>
      </Well>
      {page && (
        <StaleWarning
          title="The feed could not be refreshed"
          error={error}
          onRetry={query.refetch}
        />
      )}
    </Panel>
  );
}
