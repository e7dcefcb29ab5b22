import type { ListedDomain } from '@phishdown/contract';
import { HostName, revealInvisible } from '@phishdown/sdk';
import type { ReactElement } from 'react';

export function DomainName({ item }: { item: ListedDomain }): ReactElement {
  const unicode = item.unicode && revealInvisible(item.unicode);
  return <HostName host={{ name: item.domain, unicode, domain: null }} />;
}
