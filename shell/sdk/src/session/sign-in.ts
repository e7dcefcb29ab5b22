import { sessionSchema } from '@phishdown/contract';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useApi } from '../host/context';
import { adoptCaller, SESSION_KEY } from './state';

export function useSignIn(): UseMutationResult<void, Error, string> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: async (key) => {
      await api.post('/api/session', sessionSchema, { key });
      await queryClient.cancelQueries({ queryKey: SESSION_KEY });
      // Only a second request shows whether the browser kept the cookie.
      const { member } = await api.get('/api/session', sessionSchema);
      if (!member) throw new Error('The key is right, but this browser did not keep the cookie.');
      queryClient.setQueryData(SESSION_KEY, adoptCaller(queryClient, member));
    },
    // The mutation holds the key.
    gcTime: 0,
  });
}
