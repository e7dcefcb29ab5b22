import {
  brandMatchesSchema,
  ownBrandSchema,
  ownBrandsSchema,
  type BrandChange,
  type BrandMatches,
  type BrandRequest,
  type BrandSummary,
  type OwnBrand,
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

const WHILE_WORKING_MS = 1500;
const BRANDS = '/api/operator/brands';
const LIST_KEY = ['brands', 'list'];

export const brandPath = (id: number | string): string => `${BRANDS}/${encodeURIComponent(id)}`;
export const brandKey = (id: number | string, part: string): unknown[] => [
  'brands',
  String(id),
  part,
];

export function useBrands(): UseQueryResult<BrandSummary[]> {
  const api = useApi();
  return useQuery({
    queryKey: LIST_KEY,
    queryFn: async ({ signal }) => (await api.get(BRANDS, ownBrandsSchema, { signal })).items,
    staleTime: 0,
    refetchInterval: ({ state }) =>
      !!state.data?.some(({ status }) => status === 'learning') && WHILE_WORKING_MS,
  });
}

export function useBrand(id: string): UseQueryResult<OwnBrand> {
  const api = useApi();
  return useQuery({
    queryKey: brandKey(id, 'learned'),
    queryFn: ({ signal }) => api.get(brandPath(id), ownBrandSchema, { signal }),
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'learning' && WHILE_WORKING_MS,
  });
}

export function useMatches({ id, status }: OwnBrand, offset: number): UseQueryResult<BrandMatches> {
  const api = useApi();
  return useQuery({
    queryKey: [...brandKey(id, 'matches'), status, offset],
    queryFn: ({ signal }) =>
      api.get(`${brandPath(id)}/matches?offset=${offset}`, brandMatchesSchema, { signal }),
    staleTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.data?.isComplete === false && WHILE_WORKING_MS,
  });
}

function useBrandMutation<Input>(
  send: (input: Input) => Promise<OwnBrand>,
): UseMutationResult<OwnBrand, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: send,
    onSuccess(brand) {
      queryClient.setQueryData(brandKey(brand.id, 'learned'), brand);
      void queryClient.invalidateQueries({ queryKey: ['brands', String(brand.id)] });
    },
  });
}

export function useTeachBrand(): UseMutationResult<OwnBrand, Error, BrandRequest> {
  const api = useApi();
  return useBrandMutation((request) => api.post(BRANDS, ownBrandSchema, request));
}

export function useChangeBrand(id: number): UseMutationResult<OwnBrand, Error, BrandChange> {
  const api = useApi();
  return useBrandMutation((change) => api.post(brandPath(id), ownBrandSchema, change));
}

export function useUploadLogo(id: number): UseMutationResult<OwnBrand, Error, File> {
  const api = useApi();
  return useBrandMutation((file) => api.postBytes(`${brandPath(id)}/logo`, ownBrandSchema, file));
}

export function useDeleteBrand(id: number): UseMutationResult<unknown, Error, void> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () => api.post(`${brandPath(id)}/delete`, ownBrandsSchema, {}),
    onSuccess: ({ items }) => queryClient.setQueryData(LIST_KEY, items),
  });
}
