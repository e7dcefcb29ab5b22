import {
  BackToScanner,
  Card,
  Heading,
  Mono,
  Page,
  StateView,
  usePageTitle,
  type RemoteProps,
} from '@phishdown/sdk';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';

export function TrackingPage({ reportId }: RemoteProps['reports/TrackingPage']): ReactElement {
  usePageTitle('Report Tracking');
  return (
    <Page>
      <Heading level={1} title="REPORT TRACKING" lead="Follow a takedown report by its ID." />
      <Card>
        <StateView
          level={2}
          icon={ClipboardList}
          title="Not available in this version"
          actions={<BackToScanner />}
        >
          <p>
            This version accepts no takedown reports, so it cannot look up{' '}
            {reportId ? <Mono>{reportId}</Mono> : 'a report ID'}.
          </p>
        </StateView>
      </Card>
    </Page>
  );
}
