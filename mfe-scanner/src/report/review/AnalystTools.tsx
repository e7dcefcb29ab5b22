import { hasRole, type Scan } from '@phishdown/contract';
import { useSession, type ScanRef } from '@phishdown/sdk';
import { lazy, Suspense, type ReactElement } from 'react';

const ReviewBar = lazy(async () => ({ default: (await import('./ReviewBar')).ReviewBar }));

/** Only an analyst's browser downloads the controls. */
export function AnalystTools(props: { scan: Scan; scanRef: ScanRef }): ReactElement | null {
  if (!hasRole(useSession().member, 'analyst')) return null;
  return (
    <Suspense>
      <ReviewBar {...props} />
    </Suspense>
  );
}
