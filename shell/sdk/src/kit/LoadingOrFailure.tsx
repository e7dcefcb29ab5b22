import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Loading } from './Loading';
import { RetryButton, type RetryProps } from './RetryButton';
import { StateView } from './StateView';

const Centred = styled.div`
  margin-block: auto;
`;

interface LoadingOrFailureProps extends RetryProps {
  /** The failure's heading, and its level. */
  title: string;
  level?: 2 | 3;
  error: Error | null;
}

/** Stands in for content that has not arrived. */
export function LoadingOrFailure({
  title,
  level = 3,
  error,
  onRetry,
}: LoadingOrFailureProps): ReactElement {
  if (!error) return <Loading />;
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
