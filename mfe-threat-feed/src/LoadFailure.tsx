import { Button, StateView } from '@phishdown/sdk';
import { CloudOff, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Centred = styled.div`
  margin-block: auto;
`;

interface RetryProps {
  onRetry: () => Promise<unknown>;
}

export function RetryButton({ onRetry }: RetryProps): ReactElement {
  return (
    <Button $size="sm" onClick={() => void onRetry()}>
      <RotateCw size={15} /> Retry
    </Button>
  );
}

interface LoadFailureProps extends RetryProps {
  title: string;
  error: Error;
}

/** Stands in for the content of a panel or dialog. */
export function LoadFailure({ title, error, onRetry }: LoadFailureProps): ReactElement {
  return (
    <Centred role="alert">
      <StateView
        level={3}
        icon={CloudOff}
        title={title}
        actions={<RetryButton onRetry={onRetry} />}
      >
        {error.message}
      </StateView>
    </Centred>
  );
}
