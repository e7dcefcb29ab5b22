import type { Appeal } from '@phishdown/contract';
import {
  Announcement,
  Badge,
  Fact,
  Facts,
  formatDateTime,
  Mono,
  Panel,
  revealInvisible,
  UntrustedLines,
  type Tone,
} from '@phishdown/sdk';
import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { WiderEntries } from './WiderEntries';

const STATUSES: Record<Appeal['status'], { tone: Tone; note: string }> = {
  pending: { tone: 'yellow', note: 'The appeal waits for the operator’s decision.' },
  approved: {
    tone: 'green',
    note: 'The appeal was approved. This name is cleared from the feed and its exports, and later imports do not bring it back.',
  },
  rejected: { tone: 'red', note: 'The operator declined the appeal.' },
  unknown: { tone: 'neutral', note: 'Reload the page to see where the appeal stands.' },
};

export function StatusPanel({ appeal }: { appeal: Appeal }): ReactElement {
  const { tone, note } = STATUSES[appeal.status];
  return (
    <Panel
      icon={Scale}
      title="Appeal Status"
      aside={<Badge $tone={tone}>{appeal.status.toUpperCase()}</Badge>}
    >
      <Announcement text={`Appeal ${appeal.appealId} is ${appeal.status}.`} />
      <p>{note}</p>
      <Facts>
        <Fact label="Appeal ID">
          <Mono>{appeal.appealId}</Mono>
        </Fact>
        <Fact label="For">
          <Mono>{appeal.target}</Mono>
        </Fact>
        {appeal.host.unicode && (
          <Fact label="Reads as">
            <Mono>{revealInvisible(appeal.host.unicode)}</Mono>
          </Fact>
        )}
        <Fact label="Submitted">{formatDateTime(appeal.createdAt)}</Fact>
        {appeal.decidedAt && <Fact label="Decided">{formatDateTime(appeal.decidedAt)}</Fact>}
        {appeal.decisionReason && (
          <Fact label="Reason">
            <UntrustedLines>{appeal.decisionReason}</UntrustedLines>
          </Fact>
        )}
      </Facts>
      <WiderEntries entries={appeal.widerEntries} />
    </Panel>
  );
}
