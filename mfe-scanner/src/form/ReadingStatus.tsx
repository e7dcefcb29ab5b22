import { Button, Muted, Notice, Row, Spinner, UntrustedLines } from '@phishdown/sdk';
import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { useReading } from './reading';
import { Unusable } from './Unusable';

export function ReadingStatus({
  reading: { isPending, error, variables, mutate, reset },
}: {
  reading: ReturnType<typeof useReading>;
}): ReactElement | null {
  if (isPending) {
    return (
      <Row role="status">
        <Spinner /> <Muted>Looking for links. None of them is opened.</Muted>
        <Button type="button" $variant="ghost" $size="sm" onClick={reset}>
          Stop
        </Button>
      </Row>
    );
  }
  if (!error) return null;
  const isFinal = error instanceof Unusable;
  const retry = (
    <Button type="button" $size="sm" onClick={() => mutate(variables)}>
      Try Again
    </Button>
  );
  return (
    <Notice
      role="alert"
      tone="red"
      icon={CircleAlert}
      title={isFinal ? error.title : 'We could not look for links'}
      action={!isFinal && retry}
    >
      <UntrustedLines>{error.message}</UntrustedLines>
    </Notice>
  );
}
