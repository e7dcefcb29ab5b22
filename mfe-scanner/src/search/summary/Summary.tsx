import { queryFor, VERDICTS, type SearchCount } from '@phishdown/contract';
import {
  Button,
  formatNumber,
  Loading,
  media,
  Muted,
  PaddedCard,
  Stack,
  StaleWarning,
  VERDICT_LOOKS,
} from '@phishdown/sdk';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useSearchSummary } from '../../api/search';
import { Counts } from './Counts';
import { Histogram } from './Histogram';

const Toggle = styled(Button)`
  ${media.tablet} {
    display: none;
  }
`;

/** On a phone the counts would push the results off the screen. */
const Folded = styled.div<{ $isOpen: boolean }>`
  display: ${({ $isOpen }) => ($isOpen ? 'grid' : 'none')};
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem 1.5rem;
  ${media.tablet} {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
`;

/** A verdict goes by the name that it has on the results. */
function named(count: SearchCount): SearchCount {
  const verdict = VERDICTS.find((name) => queryFor('verdict', name) === count.query);
  return verdict ? { ...count, label: VERDICT_LOOKS[verdict].pill } : count;
}

export function Summary({ query }: { query: string }): ReactElement {
  const { data: summary, error, refetch } = useSearchSummary(query);
  const [isOpen, setOpen] = useState(false);
  if (!summary && error)
    return <StaleWarning title="Could not count the results" error={error} onRetry={refetch} />;
  const shared = { query, total: summary?.total ?? 0 };
  return (
    <PaddedCard as="section" aria-label="Summary">
      {summary ? (
        <Stack>
          <Histogram query={query} summary={summary} />
          <Toggle $size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Verdicts, brands and networks{' '}
            {isOpen ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
          </Toggle>
          <Folded $isOpen={isOpen}>
            <Counts noun="verdict" counts={summary.verdicts.map(named)} {...shared} />
            <Counts noun="brand" counts={summary.brands} {...shared} />
            <Counts noun="network" counts={summary.networks} {...shared} />
          </Folded>
          {summary.isTotalCapped && (
            <Muted>These counts are of the newest {formatNumber(summary.total)} results.</Muted>
          )}
        </Stack>
      ) : (
        <Stack style={{ minHeight: '12rem' }}>
          <Loading />
        </Stack>
      )}
    </PaddedCard>
  );
}
