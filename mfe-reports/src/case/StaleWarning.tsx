import { Notice, RetryButton } from '@phishdown/sdk';
import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';

interface StaleWarningProps {
  error: Error;
  onRetry: () => Promise<unknown>;
}

/** For a refresh that failed while the last answer is still shown. */
export function StaleWarning({ error, onRetry }: StaleWarningProps): ReactElement {
  return (
    <Notice
      role="status"
      icon={CloudOff}
      title="This may be out of date"
      action={<RetryButton onRetry={onRetry} />}
    >
      {error.message}
    </Notice>
  );
}
