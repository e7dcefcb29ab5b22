import { useApi } from '@phishdown/sdk';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import type { FoundLinksProps } from '../intake/FoundLinks';
import type { Findings } from '../intake/read';
import type { Material } from './material';

interface Reading {
  findings: Findings;
  View: ComponentType<FoundLinksProps>;
}

/** Finds the links in a file or a text. Most visitors bring one link, so its code loads only now. */
export function useReading(): UseMutationResult<Reading, Error, Material> {
  const api = useApi();
  return useMutation({
    // What was read may be a private mail, so it is forgotten with the form.
    gcTime: 0,
    async mutationFn(material: Material) {
      const { read, FoundLinks } = await import('../intake').catch((cause: unknown) => {
        throw new Error('Part of this page could not be loaded. Check your connection.', { cause });
      });
      return { findings: await read(api, material), View: FoundLinks };
    },
  });
}
