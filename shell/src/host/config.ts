import { shellConfigSchema, type ShellConfig } from '@phishdown/contract';
import { createApiClient } from '@phishdown/sdk';

const TIMEOUT_MS = 10_000;

export function fetchConfig(): Promise<ShellConfig> {
  return createApiClient('').get('/config.json', shellConfigSchema, {
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}
