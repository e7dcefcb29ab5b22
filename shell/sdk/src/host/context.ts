import { createContext, useContext, useEffect, useMemo } from 'react';
import { createApiClient, type ApiClient } from '../api/client';
import type { HostServices } from './interface';

/** Each bundle has its own copy of this context; `expose` fills it from the `host` prop. */
export const HostContext = createContext<HostServices | null>(null);

export function useHost(): HostServices {
  const host = useContext(HostContext);
  if (!host) throw new Error('useHost needs a component that was wrapped by expose().');
  return host;
}

export function useApi(): ApiClient {
  const { apiBase } = useHost();
  return useMemo(() => createApiClient(apiBase), [apiBase]);
}

export function usePageTitle(title: string): void {
  const { brandTitle } = useHost().config;
  useEffect(() => {
    document.title = `${title} · ${brandTitle}`;
  }, [title, brandTitle]);
}
