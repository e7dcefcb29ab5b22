import type { ListedDomain } from '@phishdown/contract';
import { HostName } from '@phishdown/sdk';
import type { ReactElement } from 'react';

export function DomainName({ item }: { item: ListedDomain }): ReactElement {
  return <HostName host={{ name: item.domain, unicode: item.unicode, domain: null }} />;
}
