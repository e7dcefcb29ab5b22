import { hasRole } from '@phishdown/contract';
import { Button, Notice, Spinner, Untrusted, useSession, type ScanRef } from '@phishdown/sdk';
import { FolderPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOpenCase } from '../api/open-case';

/** An analyst needs no report to start a takedown. For anyone else this is nothing. */
export function OperatorShortcut({ scan }: { scan: ScanRef }): ReactElement | null {
  const { member } = useSession();
  const { mutate, error, isPending } = useOpenCase();
  if (!hasRole(member, 'analyst')) return null;
  return (
    <Notice
      icon={FolderPlus}
      tone={error ? 'red' : 'accent'}
      title="Your key can open cases"
      action={
        <Button $size="sm" disabled={isPending} onClick={() => mutate(scan)}>
          {isPending && <Spinner />} Open a Case
        </Button>
      }
    >
      {error ? (
        <Untrusted role="alert">The case could not be opened. {error.message}</Untrusted>
      ) : (
        'Skip the report, and go straight to the notices.'
      )}
    </Notice>
  );
}
