import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { hasStatus } from '../api/client';
import { Card, Stack } from '../kit/layout';
import { LoadingOrFailure } from '../kit/LoadingOrFailure';
import { StaleWarning } from '../kit/StaleWarning';
import { StateView } from '../kit/StateView';
import { Untrusted } from '../kit/text';
import type { Lookup } from './use-lookup';

const Vacant = styled(Card)`
  display: grid;
  align-items: center;
  min-height: 16rem;
`;

function Absence<Found>({ lookup }: { lookup: Lookup<Found> }): ReactElement {
  const { kind, shownId, isWellFormed, query } = lookup;
  const noun = kind.noun.toLowerCase();
  if (isWellFormed && !hasStatus(query.error, 404)) {
    return (
      <LoadingOrFailure
        level={2}
        title={`The ${noun} could not be loaded`}
        error={query.error}
        onRetry={query.refetch}
      />
    );
  }
  return (
    <div role="alert">
      <StateView level={2} icon={SearchX} title={`${kind.noun} Not Found`}>
        <p>
          The {noun} ID &quot;<Untrusted>{shownId}</Untrusted>&quot; could not be found. Please
          check the ID and try again.
        </p>
      </StateView>
    </div>
  );
}

interface LookupResultProps<Found> {
  lookup: Lookup<Found>;
  /** Shown while the address names no ID. */
  invitation: ReactNode;
  children: (found: Found) => ReactNode;
}

/** What a look-up found, or why there is nothing to show. */
export function LookupResult<Found>({
  lookup,
  invitation,
  children,
}: LookupResultProps<Found>): ReactElement {
  const { data, error, refetch } = lookup.query;
  if (!data) return <Vacant>{lookup.shownId ? <Absence lookup={lookup} /> : invitation}</Vacant>;
  return (
    <Stack $gap={5}>
      <StaleWarning error={error} onRetry={refetch} />
      {children(data)}
    </Stack>
  );
}
