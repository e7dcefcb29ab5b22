import type { Report } from '@phishdown/contract';
import { DownloadLink } from '@phishdown/sdk';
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
  // A notice that waits for the reader comes before the history.
  const isUrgent = report.notices.some(needsSending);
  const notices = report.notices.length > 0 && (
    <NoticesPanel
      notices={report.notices}
      actionsOf={({ emlUrl }) => emlUrl && <DownloadLink label="Download .eml" path={emlUrl} />}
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
