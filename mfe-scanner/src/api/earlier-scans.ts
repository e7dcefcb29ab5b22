import { earlierScansSchema, type EarlierScan } from '@phishdown/contract';
import { useApi, withAccessKey, type ScanRef } from '@phishdown/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useEarlierScans({ id, accessKey }: ScanRef): UseQueryResult<EarlierScan[]> {
  const api = useApi();
  const path = withAccessKey(`/api/scan/${id}/earlier`, accessKey);
  return useQuery({
    queryKey: ['scanner', 'earlier', id, accessKey],
    queryFn: ({ signal }) => api.get(path, earlierScansSchema, { signal }),
  });
}
