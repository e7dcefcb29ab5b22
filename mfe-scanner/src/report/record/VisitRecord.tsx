import type { Scan } from '@phishdown/contract';
import {
  DownloadLink,
  Panel,
  Row,
  Stack,
  Tabs,
  useIsPrinting,
  withAccessKey,
} from '@phishdown/sdk';
import { ScrollText } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Forms } from './Forms';
import { Links } from './Links';
import { Redirects } from './Redirects';
import { Requests } from './requests/Requests';
import { Traces } from './requests/Traces';
import { Source } from './source/Source';
import { ViewChoice } from './ViewChoice';
import { WithTraffic } from './WithTraffic';

export function VisitRecord({ scan, accessKey }: { scan: Scan; accessKey?: string }): ReactElement {
  const isPrinting = useIsPrinting();
  const { views } = scan.cloaking;
  const judged = views.findIndex(({ isJudged }) => isJudged);
  const [chosen, setChosen] = useState(judged);
  const trafficUrl = views[chosen]?.trafficUrl ?? null;
  const domUrl = chosen === judged ? (scan.capture?.domUrl ?? null) : null;

  const ofChosenView = (content: ReactNode): ReactElement => (
    <Stack>
      <ViewChoice views={views} chosen={chosen} onChoose={setChosen} />
      {content}
    </Stack>
  );
  // The first tab needs nothing but the scan, so most readers never load the traffic.
  const panels = {
    Redirects: <Redirects scan={scan} />,
    Requests: ofChosenView(
      <WithTraffic url={trafficUrl} subject="Requests">
        {(traffic) => (
          <>
            <Requests requests={traffic.requests} />
            <Traces traffic={traffic} />
          </>
        )}
      </WithTraffic>,
    ),
    Links: ofChosenView(
      <WithTraffic url={trafficUrl} subject="Links">
        {({ links }) => <Links links={links} />}
      </WithTraffic>,
    ),
    Forms: <Forms forms={scan.capture?.forms ?? []} />,
    Source: ofChosenView(<Source domUrl={domUrl} trafficUrl={trafficUrl} />),
  };
  const downloads = (
    <Row>
      {scan.harUrl && (
        <DownloadLink
          label="Download HAR"
          path={scan.harUrl}
          title="The judged visit’s requests, for a browser’s developer tools"
        />
      )}
      <DownloadLink
        label="Download STIX"
        path={withAccessKey(`/api/scan/${scan.id}/stix`, accessKey)}
        title="The verdict and its indicators, for a threat-intelligence platform"
      />
    </Row>
  );

  return (
    <Panel icon={ScrollText} title="Visit Record" aside={downloads} isLong>
      <div data-screen-only style={{ marginTop: '-0.75rem' }}>
        <Tabs label="Parts of the record" panels={panels} />
      </div>
      {/* Paper has no tabs, and gets the two parts that need no loading. */}
      {isPrinting && (
        <>
          {panels.Redirects}
          {panels.Forms}
        </>
      )}
    </Panel>
  );
}
