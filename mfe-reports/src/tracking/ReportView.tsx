import type { Report } from '@phishdown/contract';
import { Button, useApi } from '@phishdown/sdk';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { needsSending, NoticesPanel } from '../case/NoticesPanel';
import { StatusCard } from './StatusCard';
import { TimelinePanel } from './TimelinePanel';

export function ReportView({
  report,
  accessKey,
}: {
  report: Report;
  accessKey?: string;
}): ReactElement {
  const api = useApi();
  // A notice that waits for the reader comes before the history.
  const isUrgent = report.notices.some(needsSending);
  const notices = report.notices.length > 0 && (
    <NoticesPanel
      notices={report.notices}
      actionsOf={({ emlUrl }) =>
        emlUrl && (
          <Button as="a" href={api.url(emlUrl)} download $size="sm">
            <Download size={15} /> Download .eml
          </Button>
        )
      }
    />
  );
  return (
    <>
      <StatusCard report={report} accessKey={accessKey} />
      {isUrgent && notices}
      <TimelinePanel report={report} />
      {!isUrgent && notices}
    </>
  );
}
