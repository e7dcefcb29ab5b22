import type { SearchResults } from '@phishdown/contract';
import {
  Button,
  GrowingList,
  links,
  LoadingOrFailure,
  PaddedCard,
  Panel,
  Stack,
  StateView,
  type GrowingListQuery,
} from '@phishdown/sdk';
import { History, List, ScanSearch, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatCapped } from '../capped-count';
import { focusByArrows } from './arrow-focus';
import { CsvButton } from './CsvButton';
import { ScanRow } from './ScanRow';
import { Summary } from './summary/Summary';

const moveFocus = focusByArrows('ArrowUp', 'ArrowDown');

function NothingFound({ query }: { query: string }): ReactElement {
  const scan = (
    <Button as={Link} to={links.home}>
      Scan a Link
    </Button>
  );
  return query ? (
    <StateView level={2} icon={SearchX} title="No scans match" actions={scan}>
      Try fewer terms, or a * at either end of a name. A site that nobody has scanned is not found
      here, which does not make it safe.
    </StateView>
  ) : (
    <StateView level={2} icon={ScanSearch} title="No scans yet" actions={scan}>
      Public scans appear here as they finish.
    </StateView>
  );
}

interface ResultsProps {
  query: string;
  results: GrowingListQuery<SearchResults>;
}

export function Results({ query, results }: ResultsProps): ReactElement {
  const first = results.data?.pages[0];
  if (!first?.items.length) {
    return (
      <PaddedCard>
        {first ? (
          <NothingFound query={query} />
        ) : (
          <LoadingOrFailure
            level={2}
            title="Could not search"
            error={results.error}
            onRetry={results.refetch}
          />
        )}
      </PaddedCard>
    );
  }
  const aside = (
    <>
      {formatCapped(first.total, first.isTotalCapped, 'scan')}
      <CsvButton query={query} isCapped={first.isTotalCapped} />
    </>
  );
  return (
    <>
      <Summary query={query} />
      <Panel
        icon={query ? List : History}
        title={query ? 'Results' : 'Recent Scans'}
        aside={aside}
        isLong
      >
        <Stack onKeyDown={moveFocus}>
          <GrowingList query={results} noun="scans">
            {(scan) => <ScanRow scan={scan} />}
          </GrowingList>
        </Stack>
      </Panel>
    </>
  );
}
