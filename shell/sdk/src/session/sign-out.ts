import { sessionSchema } from '@phishdown/contract';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useApi, useHost } from '../host/context';
import { forgetCallersData, SESSION_KEY, type SessionState } from './state';
import { forgetUnsentWork } from './unsent-work';

export function useSignOut(): UseMutationResult<void, Error, void> {
  const api = useApi();
  const { toast } = useHost();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: async () => {
      await api.post('/api/session/end', sessionSchema, {});
      await queryClient.cancelQueries({ queryKey: SESSION_KEY });
      forgetUnsentWork();
      queryClient.setQueryData<SessionState>(SESSION_KEY, { member: null, lapsed: null });
      // The team's pages leave first, or they would ask for their data again and be refused.
      setTimeout(() => forgetCallersData(queryClient));
    },
    onError: ({ message }) =>
      toast({ title: 'You Are Still Signed In', description: message, variant: 'destructive' }),
  });
}
