import type { Cloaking, Scan } from '@phishdown/contract';
import { Fact, Facts, formatDateTime, Mono, Muted, Panel } from '@phishdown/sdk';
import { Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { REFERRER_LABELS } from '../../option-labels';
import { listOf } from '../list-of';
import { judgedViewOf } from '../visitors';

function DevicesTried({ cloaking: { devices, views } }: { cloaking: Cloaking }): ReactElement {
  const spared = devices.filter((device) => !views.some(({ deviceName }) => deviceName === device));
  return (
    <Fact label="Devices Tried">
      {listOf(devices)}
      {spared.length > 0 && (
        <Muted>Our {listOf(spared)} got the same result, so it needed no full visit.</Muted>
      )}
    </Fact>
  );
}

export function ScanInformation({ scan }: { scan: Scan }): ReactElement {
  const { capture } = scan;
  // The user agent below is the judged view's, which may not be the chosen one.
  const { referrer } = judgedViewOf(scan) ?? scan;
  return (
    <Panel icon={Info} title="Scan Information">
      <Facts>
        <Fact label="Scan ID">#{scan.id}</Fact>
        <Fact label="Status">{scan.status.toUpperCase()}</Fact>
        <Fact label="Scanned At">{formatDateTime(scan.createdAt)}</Fact>
        {scan.completedAt && <Fact label="Completed At">{formatDateTime(scan.completedAt)}</Fact>}
        {scan.location !== null && <Fact label="Scanned From">{scan.location}</Fact>}
        {scan.cloaking.devices.length > 0 && <DevicesTried cloaking={scan.cloaking} />}
        {referrer !== 'unknown' && <Fact label="Referrer">{REFERRER_LABELS[referrer]}</Fact>}
        {capture && (
          <Fact label="User Agent">
            <Mono>{capture.userAgent}</Mono>
          </Fact>
        )}
        {scan.rulesetVersion && (
          <Fact label="Ruleset">
            <Mono>{scan.rulesetVersion}</Mono>
          </Fact>
        )}
      </Facts>
    </Panel>
  );
}
