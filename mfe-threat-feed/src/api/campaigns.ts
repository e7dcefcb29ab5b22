import {
  campaignSchema,
  campaignsSchema,
  campaignTakedownSchema,
  type Campaign,
  type Campaigns,
  type CampaignTakedown,
} from '@phishdown/contract';
import { useApi, useGrowingList, type GrowingListQuery } from '@phishdown/sdk';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { hasOpenCase } from '../campaigns/open-case';

const KEY = 'campaigns';
const WHILE_CASES_RUN_MS = 5000;

const campaignKey = (id: number | string): unknown[] => [KEY, 'one', String(id)];
const actionPath = (id: number, action: string): string =>
  `/api/operator/campaigns/${id}/${action}`;

export function useCampaigns(q: string): GrowingListQuery<Campaigns> {
  return useGrowingList({
    key: [KEY, 'list'],
    path: '/api/campaigns',
    q,
    schema: campaignsSchema,
    staleTime: 0,
    keepsPrevious: true,
  });
}

export function useCampaign(id: string): UseQueryResult<Campaign> {
  const api = useApi();
  return useQuery({
    queryKey: campaignKey(id),
    queryFn: ({ signal }) =>
      api.get(`/api/campaigns/${encodeURIComponent(id)}`, campaignSchema, { signal }),
    staleTime: 0,
    refetchInterval: ({ state }) => !!state.data?.sites.some(hasOpenCase) && WHILE_CASES_RUN_MS,
  });
}

interface Changes {
  name: { name: string };
  merge: { campaignIds: number[] };
  split: { domains: string[]; name: string };
}

export function useChangeCampaign<Action extends keyof Changes>(
  id: number,
  action: Action,
): UseMutationResult<Campaign, Error, Changes[Action]> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (change) => api.post(actionPath(id, action), campaignSchema, change),
    onSuccess(campaign) {
      queryClient.setQueryData(campaignKey(campaign.id), campaign);
      void queryClient.invalidateQueries({ queryKey: [KEY] });
    },
  });
}

export function useTakeDown(
  id: number,
): UseMutationResult<CampaignTakedown, Error, string[] | undefined> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (domains: string[] | undefined) =>
      api.post(actionPath(id, 'takedown'), campaignTakedownSchema, { domains }),
    onSettled: () => void queryClient.invalidateQueries({ queryKey: [KEY] }),
  });
}
