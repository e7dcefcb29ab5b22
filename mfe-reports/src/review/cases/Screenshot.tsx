import { color, LoadingOrFailure, radius, useApi } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { OPERATOR_PATH } from '../../api/operator';

const Picture = styled.img`
  align-self: center;
  max-width: 100%;
  max-height: 40rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
`;

export function Screenshot({ caseId, sha256 }: { caseId: number; sha256: string }): ReactElement {
  const api = useApi();
  const [error, setError] = useState<Error | null>(null);
  if (error) {
    return (
      <LoadingOrFailure
        title="The screenshot could not be loaded"
        error={error}
        onRetry={() => Promise.resolve(setError(null))}
      />
    );
  }
  return (
    <Picture
      // The hash changes the address when the case gets new evidence.
      src={api.url(`${OPERATOR_PATH}/cases/${caseId}/screenshot?sha256=${sha256}`)}
      alt="Screenshot of the reported page"
      onError={() => setError(new Error('The server did not send it.'))}
    />
  );
}
