import type { Report } from '@phishdown/contract';
import { Eyebrow, Panel, STATUS_TONES } from '@phishdown/sdk';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { entryOf, Timeline, type TimelineEntry } from '../case/Timeline';

function milestonesOf({ status, createdAt, updatedAt }: Report): TimelineEntry[] {
  const filed: TimelineEntry = { title: 'Report Submitted', tone: 'accent', at: createdAt };
  if (status === 'pending') return [filed];
  return [
    filed,
    { title: `Status: ${status.toUpperCase()}`, tone: STATUS_TONES[status], at: updatedAt },
  ];
}

export function TimelinePanel({ report }: { report: Report }): ReactElement {
  return (
    <Panel icon={History} title="Timeline">
      <Timeline label="Milestones" entries={milestonesOf(report)} />
      {report.events.length > 0 && (
        <>
          <Eyebrow as="h3" style={{ marginTop: '0.5rem' }}>
            Step by step
          </Eyebrow>
          <Timeline label="Events" entries={report.events.map(entryOf)} />
        </>
      )}
    </Panel>
  );
}
