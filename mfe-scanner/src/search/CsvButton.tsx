import { SEARCH_LIMITS } from '@phishdown/contract';
import { Button, failureOf, formatNumber, Spinner, useHost } from '@phishdown/sdk';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCsvDownload } from '../api/search';

export function CsvButton({ query, isCapped }: { query: string; isCapped: boolean }): ReactElement {
  const { toast } = useHost();
  const { mutate, isPending } = useCsvDownload();

  function onError(error: Error): void {
    const failure = failureOf('Download Failed', error);
    if (failure) toast({ ...failure, variant: 'destructive' });
  }

  return (
    <Button
      $size="sm"
      data-screen-only
      aria-disabled={isPending}
      onClick={() => !isPending && mutate(query, { onError })}
    >
      {isPending ? <Spinner /> : <Download size={16} />} Download CSV
      {isCapped && ` (newest ${formatNumber(SEARCH_LIMITS.counted)})`}
    </Button>
  );
}
