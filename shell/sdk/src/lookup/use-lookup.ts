import { readTrackingId } from '@phishdown/contract';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';

/** Something that a visitor follows by its ID. */
export interface Trackable {
  noun: 'Report' | 'Appeal';
  prefix: Parameters<typeof readTrackingId>[0];
  example: string;
  linkTo: (id: string) => string;
}

export interface Lookup<Found> {
  kind: Trackable;
  /** The ID in its one spelling, or the address's own text if that is no ID. */
  shownId: string;
  isWellFormed: boolean;
  query: UseQueryResult<Found>;
  lookUp: (typed: string) => void;
}

/** Fetches what the page's address names. For text that is no ID, nothing is asked. */
export function useLookup<Found>(
  kind: Trackable,
  inAddress: string,
  queryOf: (id: string) => UseQueryOptions<Found>,
): Lookup<Found> {
  const navigate = useNavigate();
  const id = readTrackingId(kind.prefix, inAddress);
  const shownId = id ?? inAddress;
  const query = useQuery({ ...queryOf(shownId), enabled: id !== null });

  function lookUp(typed: string): void {
    const wanted = readTrackingId(kind.prefix, typed);
    // Staying put keeps a private report's key in the address.
    if (wanted && wanted === id) void query.refetch();
    else void navigate(kind.linkTo(wanted ?? typed));
  }

  return { kind, shownId, isWellFormed: id !== null, query, lookUp };
}
