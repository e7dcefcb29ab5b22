import type { ListedDomain } from '@phishdown/contract';
import { HostName } from '@phishdown/sdk';
import type { ReactElement } from 'react';

export type NamedDomain = Pick<ListedDomain, 'domain' | 'unicode'>;

export function DomainName({ item }: { item: NamedDomain }): ReactElement {
  return <HostName host={{ name: item.domain, unicode: item.unicode, domain: null }} />;
}
