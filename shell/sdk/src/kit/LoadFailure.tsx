import { CloudOff, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from './Button';
import { StateView } from './StateView';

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
  /** The heading's level. */
  level?: 2 | 3;
}

/** Stands in for the content of a panel or dialog. */
export function LoadFailure({ title, error, level = 3, onRetry }: LoadFailureProps): ReactElement {
  return (
    <Centred role="alert">
      <StateView
        level={level}
        icon={CloudOff}
        title={title}
        actions={<RetryButton onRetry={onRetry} />}
      >
        {error.message}
      </StateView>
    </Centred>
  );
}
