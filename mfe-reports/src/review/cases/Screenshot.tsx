import { color, LoadingOrFailure, radius } from '@phishdown/sdk';
import { useCallback, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useScreenshot } from '../../api/operator';

const Picture = styled.img`
  align-self: center;
  max-width: 100%;
  max-height: 40rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
`;

export function Screenshot({ caseId, sha256 }: { caseId: number; sha256: string }): ReactElement {
  const { data: file, error, refetch } = useScreenshot(caseId, sha256);
  // The object URL lives exactly as long as the element.
  const show = useCallback(
    (image: HTMLImageElement) => {
      if (!file) return;
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  if (file) return <Picture ref={show} alt="Screenshot of the reported page" />;
  return (
    <LoadingOrFailure title="The screenshot could not be loaded" error={error} onRetry={refetch} />
  );
}
