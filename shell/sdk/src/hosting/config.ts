import { shellConfigSchema, type ShellConfig } from '@phishdown/contract';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createApiClient } from '../api/client';

const TIMEOUT_MS = 10_000;

export function fetchConfig(): Promise<ShellConfig> {
  return createApiClient('').get('/config.json', shellConfigSchema, {
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

export function useConfig(): UseQueryResult<ShellConfig> {
  return useQuery({ queryKey: ['shell', 'config'], queryFn: fetchConfig });
}
