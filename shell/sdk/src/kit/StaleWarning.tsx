import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Notice } from './Notice';
import { RetryButton, type RetryProps } from './RetryButton';
import { Untrusted } from './text';

interface StaleWarningProps extends RetryProps {
  title?: string;
  error: Error | null;
}

/** For a request that failed while an earlier answer is still shown. With no error, it is nothing. */
export function StaleWarning({
  title = 'This may be out of date',
  error,
  onRetry,
}: StaleWarningProps): ReactElement | null {
  if (!error) return null;
  return (
    <Notice
      role="alert"
      tone="yellow"
      icon={CloudOff}
      title={title}
      action={<RetryButton onRetry={onRetry} />}
    >
      <Untrusted>{error.message}</Untrusted>
    </Notice>
  );
}
