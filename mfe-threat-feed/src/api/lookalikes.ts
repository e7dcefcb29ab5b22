import {
  brandWatchSchema,
  lookalikeSchema,
  lookalikesSchema,
  nameFileSchema,
  type AlertRecipients,
  type BrandWatch,
  type Lookalike,
  type LookalikeMark,
  type Lookalikes,
  type LookalikeState,
  type NameFile,
} from '@phishdown/contract';
import { useApi } from '@phishdown/sdk';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { brandKey, brandPath } from './brands';

const REFRESH_MS = { busy: 2000, idle: 10_000 };

export function useWatch(brandId: number): UseQueryResult<BrandWatch> {
  const api = useApi();
  return useQuery({
    queryKey: brandKey(brandId, 'watch'),
    queryFn: ({ signal }) => api.get(`${brandPath(brandId)}/watch`, brandWatchSchema, { signal }),
    staleTime: 0,
    refetchInterval: ({ state }) => (isSweeping(state.data) ? REFRESH_MS.busy : REFRESH_MS.idle),
  });
}

export function isSweeping(watch: BrandWatch | undefined): boolean {
  return typeof watch?.sweep.progress === 'number';
}

export function useLookalikes(
  brandId: number,
  state: LookalikeState | undefined,
  offset: number,
): UseQueryResult<Lookalikes> {
  const api = useApi();
  const { data: watch } = useWatch(brandId);
  const path = `${brandPath(brandId)}/lookalikes?offset=${offset}${state ? `&state=${state}` : ''}`;
  return useQuery({
    queryKey: [...brandKey(brandId, 'lookalikes'), state, offset],
    queryFn: ({ signal }) => api.get(path, lookalikesSchema, { signal }),
    staleTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval(query) {
      const isScanning = !!query.state.data?.counts.waiting && watch?.budget.left !== 0;
      return isScanning || isSweeping(watch) ? REFRESH_MS.busy : REFRESH_MS.idle;
    },
  });
}

function useWatchMutation<Reply, Input>(
  brandId: number,
  send: (input: Input) => Promise<Reply>,
): UseMutationResult<Reply, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: send,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['brands', String(brandId)] }),
  });
}

export function useSweep(brandId: number): UseMutationResult<BrandWatch, Error, void> {
  const api = useApi();
  return useWatchMutation(brandId, () =>
    api.post(`${brandPath(brandId)}/sweep`, brandWatchSchema, {}),
  );
}

export function useSetRecipients(
  brandId: number,
): UseMutationResult<BrandWatch, Error, AlertRecipients> {
  const api = useApi();
  return useWatchMutation(brandId, (recipients) =>
    api.post(`${brandPath(brandId)}/alerts`, brandWatchSchema, recipients),
  );
}

export function useMatchNames(brandId: number): UseMutationResult<NameFile, Error, File> {
  const api = useApi();
  return useWatchMutation(brandId, (file) =>
    api.postBytes('/api/operator/names', nameFileSchema, file),
  );
}

export function useMark(
  brandId: number,
  id: number,
): UseMutationResult<Lookalike, Error, LookalikeMark | null> {
  const api = useApi();
  return useWatchMutation(brandId, (mark) =>
    api.post(`/api/operator/lookalikes/${id}/mark`, lookalikeSchema, { mark }),
  );
}

export function useOpenCase(
  brandId: number,
  id: number,
): UseMutationResult<Lookalike, Error, void> {
  const api = useApi();
  return useWatchMutation(brandId, () =>
    api.post(`/api/operator/lookalikes/${id}/takedown`, lookalikeSchema, {}),
  );
}
