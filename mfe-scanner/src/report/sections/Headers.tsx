import type { CaptureDetails } from '@phishdown/contract';
import { Panel } from '@phishdown/sdk';
import { ListTree } from 'lucide-react';
import type { ReactElement } from 'react';
import { NamedValues } from './NamedValues';

export function Headers({ capture }: { capture: CaptureDetails }): ReactElement {
  return (
    <Panel
      icon={ListTree}
      title="Response Headers"
      aside={capture.status && `HTTP ${capture.status}`}
    >
      <NamedValues values={capture.headers} noun="headers" />
    </Panel>
  );
}
