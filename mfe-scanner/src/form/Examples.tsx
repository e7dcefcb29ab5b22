import type { ScannerInfo } from '@phishdown/contract';
import { Button, Muted, radius, Row } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Chip = styled(Button)`
  border-radius: ${radius.pill};
  font-weight: 500;
`;

interface ExamplesProps {
  examples: ScannerInfo['examples'];
  isLoading: boolean;
  disabled: boolean;
  onChoose: (url: string) => void;
}

export function Examples({
  examples,
  isLoading,
  disabled,
  onChoose,
}: ExamplesProps): ReactElement | null {
  // The home page holds back the sections below a busy one, which would otherwise jump.
  if (isLoading) return <div aria-busy="true" />;
  if (examples.length === 0) return null;
  return (
    <Row $justify="center" role="group" aria-label="Examples">
      <Muted>Try an example:</Muted>
      {examples.map(({ label, url }) => (
        <Chip key={url} $size="sm" title={url} disabled={disabled} onClick={() => onChoose(url)}>
          {label}
        </Chip>
      ))}
    </Row>
  );
}
