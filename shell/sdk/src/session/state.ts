import type { Session } from '@phishdown/contract';
import type { Query, QueryClient } from '@tanstack/react-query';

export type Member = NonNullable<Session['member']>;

/** Every bundle reads this from the one shared query cache, so its key and shape must not change. */
export interface SessionState {
  member: Member | null;
  /** Who was signed in, if their session ended without their signing out here. */
  lapsed: Member | null;
}

export const SESSION_KEY = ['session'];

/** The shell's settings and loaded modules are the same for everyone. */
const callersData = {
  predicate: ({ queryKey }: Query): boolean => !['shell', 'session'].includes(String(queryKey[0])),
};

export function forgetCallersData(queryClient: QueryClient): void {
  queryClient.getMutationCache().clear();
  void queryClient.resetQueries(callersData);
}

/** Brings the cache into line with who the server says is calling, and returns the state to store. */
export function adoptCaller(queryClient: QueryClient, member: Member | null): SessionState {
  const before = queryClient.getQueryData<SessionState>(SESSION_KEY);
  if (!before) return { member, lapsed: null };
  const previous = before.member ?? before.lapsed;

  if (!member) {
    // The open page keeps its data: a half-filled form may be drawn from it.
    if (before.member) void queryClient.resetQueries({ ...callersData, type: 'inactive' });
    return { member, lapsed: previous };
  }
  if (previous?.name !== member.name || previous.role !== member.role) {
    forgetCallersData(queryClient);
  } else if (before.lapsed) {
    void queryClient.invalidateQueries(callersData);
  }
  return { member, lapsed: null };
}
