import { readTrackingId } from '@phishdown/contract';
import {
  BackToScanner,
  Card,
  hasStatus,
  Heading,
  IdLookup,
  links,
  LoadingOrFailure,
  Page,
  Stack,
  StaleWarning,
  StateView,
  Untrusted,
  usePageTitle,
  WithSidebar,
  type RemoteProps,
} from '@phishdown/sdk';
import { ClipboardList, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { useReport } from '../api/reports';
import { HelpCard } from './HelpCard';
import { ReportView } from './ReportView';

const Vacant = styled(Card)`
  display: grid;
  flex: 1;
  align-items: center;
  min-height: 16rem;
`;

function NoId(): ReactElement {
  return (
    <StateView
      level={2}
      icon={ClipboardList}
      title="Follow a report"
      actions={<BackToScanner variant="secondary" />}
    >
      Enter the ID that you were given. To report a site, scan it and choose Request Takedown.
    </StateView>
  );
}

function NotFound({ id }: { id: string }): ReactElement {
  return (
    <div role="alert">
      <StateView level={2} icon={SearchX} title="Report Not Found">
        <p>
          The report ID &quot;<Untrusted>{id}</Untrusted>&quot; could not be found. Please check the
          ID and try again.
        </p>
      </StateView>
    </div>
  );
}

export function TrackingPage({
  reportId = '',
  accessKey,
}: RemoteProps['reports/TrackingPage']): ReactElement {
  usePageTitle('Report Tracking');
  const navigate = useNavigate();
  const id = readTrackingId('PD', reportId);
  const { data: report, error, refetch } = useReport(id, accessKey);

  function lookUp(typed: string): void {
    const wanted = readTrackingId('PD', typed);
    // Staying put keeps a private report's key in the address.
    if (wanted && wanted === id) void refetch();
    else void navigate(links.report(wanted ?? typed));
  }

  function vacancy(): ReactElement {
    if (!reportId) return <NoId />;
    if (!id || hasStatus(error, 404)) return <NotFound id={id ?? reportId} />;
    return (
      <LoadingOrFailure
        level={2}
        title="The report could not be loaded"
        error={error}
        onRetry={refetch}
      />
    );
  }

  return (
    <Page>
      <Heading level={1} title="REPORT TRACKING" lead="Follow a takedown report by its ID." />
      <IdLookup
        key={reportId}
        label="Report ID"
        example="PD-2024-061237"
        action="Track Report"
        shownId={id ?? reportId}
        onLookUp={lookUp}
      />
      <WithSidebar>
        <Stack $gap={5}>
          {report && error && <StaleWarning error={error} onRetry={refetch} />}
          {report ? (
            <ReportView report={report} accessKey={accessKey} />
          ) : (
            <Vacant>{vacancy()}</Vacant>
          )}
        </Stack>
        <div>
          <HelpCard telegramUrl={report?.telegramUrl} />
        </div>
      </WithSidebar>
    </Page>
  );
}
