import type { ContactedHost } from '@phishdown/contract';
import { Badge, formatCount, HostName, Mono, Muted, Row, Untrusted } from '@phishdown/sdk';
import { Network } from 'lucide-react';
import type { ReactElement } from 'react';
import { ListPanel } from './ListPanel';

export function ContactedHosts({ hosts }: { hosts: ContactedHost[] }): ReactElement {
  return (
    <ListPanel
      icon={Network}
      title="Contacted Hosts"
      items={hosts}
      noun="hosts"
      empty="No host was contacted."
    >
      {({ host, requests, ip, blocked }) => (
        <>
          <Row $justify="space-between">
            <HostName host={host} />
            <Muted>
              {ip && <Mono>{ip} · </Mono>}
              {formatCount(requests, 'request')}
            </Muted>
          </Row>
          {blocked && (
            <Muted>
              <Badge $tone="orange">Not reached</Badge> <Untrusted>{blocked}</Untrusted>
            </Muted>
          )}
        </>
      )}
    </ListPanel>
  );
}
