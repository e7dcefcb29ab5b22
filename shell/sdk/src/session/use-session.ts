import { sessionSchema } from '@phishdown/contract';
import {
  hashKey,
  useQuery,
  useQueryClient,
  type MutationCacheNotifyEvent,
  type QueryCacheNotifyEvent,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { hasStatus } from '../api/client';
import { useApi } from '../host/context';
import { adoptCaller, SESSION_KEY, type SessionState } from './state';

export interface CurrentSession extends SessionState {
  /** Until the server has answered, `member` is null as it is for a visitor. */
  isKnown: boolean;
  error: Error | null;
  recheck: () => Promise<unknown>;
}

/** Asks who is signed in whenever any query or mutation is refused. */
function useRecheckOnRefusal(isSignedIn: boolean): void {
  const queryClient = useQueryClient();
  useEffect(() => {
    if (!isSignedIn) return;
    function recheck(event: QueryCacheNotifyEvent | MutationCacheNotifyEvent): void {
      if (event.type !== 'updated' || event.action.type !== 'error') return;
      if ('query' in event && event.query.queryHash === hashKey(SESSION_KEY)) return;
      const error = event.action.error as Error;
      if (!hasStatus(error, 401) && !hasStatus(error, 403)) return;
      void queryClient.refetchQueries({ queryKey: SESSION_KEY }, { cancelRefetch: false });
    }
    const stops = [
      queryClient.getQueryCache().subscribe(recheck),
      queryClient.getMutationCache().subscribe(recheck),
    ];
    return () => stops.forEach((stop) => stop());
  }, [queryClient, isSignedIn]);
}

/** Who is signed in. The shell and every remote share one answer. */
export function useSession(): CurrentSession {
  const api = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: SESSION_KEY,
    queryFn: async ({ client, signal }) =>
      adoptCaller(client, (await api.get('/api/session', sessionSchema, { signal })).member),
    // Another tab may have signed in or out.
    refetchOnWindowFocus: 'always',
  });
  const { member = null, lapsed = null } = data ?? {};
  useRecheckOnRefusal(member !== null);
  return { member, lapsed, isKnown: data !== undefined, error, recheck: refetch };
}
