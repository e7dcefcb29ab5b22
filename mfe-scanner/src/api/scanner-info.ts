import { scannerInfoSchema, type ScannerInfo } from '@phishdown/contract';
import { useApi } from '@phishdown/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const SCANNER_INFO_KEY = ['scanner', 'info'];

export function useScannerInfo(): UseQueryResult<ScannerInfo> {
  const api = useApi();
  return useQuery({
    queryKey: SCANNER_INFO_KEY,
    queryFn: () => api.get('/api/scanner', scannerInfoSchema),
    // Credits change with the clock and in other tabs.
    staleTime: 0,
  });
}
