import {
  emailUpdatesSchema,
  updateChannelsSchema,
  type EmailUpdates,
  type UpdateChannels,
} from '@phishdown/contract';
import { useApi } from '@phishdown/sdk';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

/** What a visitor must do for updates is still worth saying when the server cannot be asked. */
const ASSUMED_CHANNELS: UpdateChannels = { email: true, telegram: true, botUrl: null };

/** Undefined until the server has answered, or failed to. */
export function useUpdateChannels(): UpdateChannels | undefined {
  const api = useApi();
  const { data, isError } = useQuery({
    queryKey: ['reports', 'channels'],
    queryFn: () => api.get('/api/updates', updateChannelsSchema),
    staleTime: 0,
  });
  return data ?? (isError ? ASSUMED_CHANNELS : undefined);
}

const updatesKey = (token: string): unknown[] => ['reports', 'updates', token];
const updatesPath = (token: string): string => `/api/updates/${encodeURIComponent(token)}`;

export function useEmailUpdates(token: string): UseQueryResult<EmailUpdates> {
  const api = useApi();
  return useQuery({
    queryKey: updatesKey(token),
    queryFn: () => api.get(updatesPath(token), emailUpdatesSchema),
    staleTime: 0,
  });
}

export function useChangeEmailUpdates(
  token: string,
): UseMutationResult<EmailUpdates, Error, 'confirm' | 'stop'> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (change) => api.post(`${updatesPath(token)}/${change}`, emailUpdatesSchema, {}),
    onSuccess: (updates) => queryClient.setQueryData(updatesKey(token), updates),
  });
}
