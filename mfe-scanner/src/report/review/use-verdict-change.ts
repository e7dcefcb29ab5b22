import { useHost } from '@phishdown/sdk';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';

/** A verdict reaches other scans, batches, the feed and the queue, so all that was loaded is out of date after it. */
export function useVerdictChange(
  send: () => Promise<{ target: string }>,
  done: string,
  onDone: () => void,
): UseMutationResult<{ target: string }, Error, void> {
  const queryClient = useQueryClient();
  const { toast } = useHost();
  return useMutation({
    mutationFn: send,
    onSuccess: async ({ target }) => {
      await queryClient.invalidateQueries();
      toast({ title: done, description: target });
      onDone();
    },
  });
}
