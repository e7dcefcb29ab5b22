import type { DnsRecord } from '@phishdown/contract';
import { Panel } from '@phishdown/sdk';
import { Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { NamedValues } from './NamedValues';

export function DnsRecords({ records }: { records: DnsRecord[] }): ReactElement {
  return (
    <Panel icon={Waypoints} title="DNS Records">
      <NamedValues
        values={records.map(({ type, value }) => ({ name: type, value }))}
        noun="records"
      />
    </Panel>
  );
}
