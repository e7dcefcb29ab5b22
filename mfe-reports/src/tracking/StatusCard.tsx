import type { Report } from '@phishdown/contract';
import {
  Address,
  Announcement,
  CaseBadge,
  Fact,
  Facts,
  fontSize,
  formatDateTime,
  HostName,
  links,
  Mono,
  Muted,
  Notice,
  Panel,
  Untrusted,
  UntrustedLines,
} from '@phishdown/sdk';
import { CircleX, ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { reportTypeLabel } from '../case/labels';

const Note = styled.p`
  font-size: ${fontSize.lg};
  font-weight: 600;
  line-height: 1.35;
  text-wrap: pretty;
`;

export function StatusCard({
  report,
  accessKey,
}: {
  report: Report;
  accessKey?: string;
}): ReactElement {
  const { reportId, status, scanId, lastCheckedAt, nextCheckAt } = report;
  const isHostOnly = !report.url.includes('://');
  return (
    <Panel icon={ClipboardList} title="Report Status" aside={<CaseBadge status={status} />}>
      <Announcement text={`Report ${reportId} is ${status}.`} />
      <Note>
        <Untrusted>{report.statusNote}</Untrusted>
      </Note>
      {report.rejectionReason && (
        <Notice tone="red" icon={CircleX} title="Why it was rejected">
          <UntrustedLines>{report.rejectionReason}</UntrustedLines>
        </Notice>
      )}
      <Facts>
        <Fact label="Report ID">
          <Mono>{reportId}</Mono>
        </Fact>
        <Fact label="Target URL">
          {isHostOnly ? (
            <HostName host={report.host} />
          ) : (
            <Address url={report.url} host={report.host} />
          )}
          {report.isPrivate && (
            <Muted>Private: the full address shows only with the report’s key.</Muted>
          )}
        </Fact>
        <Fact label="Report Type">{reportTypeLabel(report.reportType)}</Fact>
        <Fact label="Description">
          <UntrustedLines>{report.description}</UntrustedLines>
        </Fact>
        {scanId !== null && (
          <Fact label="Scan">
            <Link to={links.scan({ id: scanId, accessKey })}>Scan #{scanId}</Link>
          </Fact>
        )}
        {report.submitterEmail && (
          <Fact label="Email">
            <Mono>{report.submitterEmail}</Mono>
          </Fact>
        )}
        {report.telegramChatId && (
          <Fact label="Chat ID">
            <Mono>{report.telegramChatId}</Mono>
          </Fact>
        )}
        <Fact label="Last Check">{lastCheckedAt ? formatDateTime(lastCheckedAt) : 'None yet'}</Fact>
        <Fact label="Next Check">{nextCheckAt ? formatDateTime(nextCheckAt) : 'None planned'}</Fact>
      </Facts>
    </Panel>
  );
}
