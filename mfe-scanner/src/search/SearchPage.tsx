import {
  Announcement,
  ApiError,
  Heading,
  links,
  PaddedCard,
  PageLayout,
  Stack,
  usePageTitle,
} from '@phishdown/sdk';
import { useId, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useSearchAgain, useSearchResults } from '../api/search';
import { formatCapped } from '../capped-count';
import { QueryBox } from './box/QueryBox';
import { QueryFault } from './QueryFault';
import { Results } from './Results';
import { SyntaxHelp } from './SyntaxHelp';

/** Refusals that only another query can get past. */
function faultIn(error: Error | null): ApiError | null {
  return error instanceof ApiError && [400, 422].includes(error.status) ? error : null;
}

export function SearchPage(): ReactElement {
  const [params] = useSearchParams();
  const query = (params.get('q') ?? '').trim();
  usePageTitle(query ? `Search: ${query}` : 'Search');
  const navigate = useNavigate();
  const searchAgain = useSearchAgain();
  const results = useSearchResults(query);
  const first = results.data?.pages[0];
  const fault = first ? null : faultIn(results.error);
  const faultId = useId();

  function search(typed: string): void {
    searchAgain(typed);
    if (typed !== query) void navigate(links.search(typed));
  }

  return (
    <PageLayout>
      <Heading
        level={1}
        title="Search"
        lead="Find scans by where a page lives, what it imitates and where it sends its data."
      />
      <PaddedCard>
        <Stack $gap={3}>
          <QueryBox query={query} faultId={fault ? faultId : undefined} onSearch={search} />
          {fault && <QueryFault id={faultId} query={query} error={fault} />}
          <SyntaxHelp />
        </Stack>
      </PaddedCard>
      <Announcement
        text={first ? `Found ${formatCapped(first.total, first.isTotalCapped, 'scan')}` : ''}
      />
      {!fault && <Results query={query} results={results} />}
    </PageLayout>
  );
}
