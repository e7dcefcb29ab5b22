import type { Source } from '@phishdown/contract';
import { Badge, Muted, Row, Spinner, Untrusted, type Tone } from '@phishdown/sdk';
import { Database } from 'lucide-react';
import type { ReactElement } from 'react';
import { ListPanel } from './ListPanel';

/** "Found" is neither good nor bad news, so none of these is green or red. */
const OUTCOMES: Record<Source['outcome'], { label: string; tone?: Tone }> = {
  found: { label: 'Found', tone: 'accent' },
  not_found: { label: 'Not found' },
  not_configured: { label: 'Not configured' },
  failed: { label: 'Failed', tone: 'orange' },
  skipped: { label: 'Skipped' },
  running: { label: 'Running', tone: 'blue' },
  unknown: { label: 'UNKNOWN' },
};

export function Sources({ sources }: { sources: Source[] }): ReactElement {
  return (
    <ListPanel
      icon={Database}
      title="Sources"
      items={sources}
      noun="sources"
      empty="No source was asked."
      limit={Infinity}
    >
      {({ name, outcome, detail }) => (
        <>
          <Row $justify="space-between">
            {name}
            <Badge $tone={OUTCOMES[outcome].tone}>
              {outcome === 'running' && <Spinner />}
              {OUTCOMES[outcome].label}
            </Badge>
          </Row>
          {detail && (
            <Muted>
              <Untrusted>{detail}</Untrusted>
            </Muted>
          )}
        </>
      )}
    </ListPanel>
  );
}
