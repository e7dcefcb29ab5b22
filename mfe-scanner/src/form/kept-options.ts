import type { ScanOptions } from '@phishdown/contract';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';

const KEY = ['scanner', 'options'];

const DEFAULTS: ScanOptions = {
  url: '',
  userAgent: 'random',
  referrer: 'none',
  visibility: 'public',
};

/**
 * The form's state. Its options outlast the form until the page is reloaded, so that the second
 * of a run of private scans is not published by accident.
 */
export function useKeptOptions(): [ScanOptions, (options: ScanOptions) => void] {
  const queryClient = useQueryClient();
  const [options, setOptions] = useState(
    () => queryClient.getQueryData<ScanOptions>(KEY) ?? DEFAULTS,
  );
  function keep(changed: ScanOptions): void {
    setOptions(changed);
    queryClient.setQueryDefaults(KEY, { gcTime: Infinity });
    queryClient.setQueryData(KEY, { ...changed, url: '' });
  }
  return [options, keep];
}
