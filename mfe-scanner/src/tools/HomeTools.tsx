import { Container, type RemoteProps } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { ToolsGrid } from './ToolsGrid';
import { typedHost } from './typed-host';

export function HomeTools({ url = '' }: RemoteProps['scanner/HomeTools']): ReactElement {
  return (
    <Container>
      <ToolsGrid hostname={typedHost(url)} />
    </Container>
  );
}
