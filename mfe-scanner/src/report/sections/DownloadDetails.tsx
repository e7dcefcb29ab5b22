import type { Download } from '@phishdown/contract';
import { Fact, Facts, formatCount, Mono, Panel, revealInvisible } from '@phishdown/sdk';
import { FileDown } from 'lucide-react';
import type { ReactElement } from 'react';

export function DownloadDetails({ download }: { download: Download }): ReactElement {
  const { fileName, contentType, bytes, sha256 } = download;
  return (
    <Panel icon={FileDown} title="Downloaded File" aside="Never opened">
      <Facts>
        <Fact label="Name">
          {fileName ? <Mono>{revealInvisible(fileName)}</Mono> : 'None given'}
        </Fact>
        <Fact label="Type">
          <Mono>{contentType}</Mono>
        </Fact>
        <Fact label="Size">{`${sha256 ? '' : 'At least '}${formatCount(bytes, 'byte')}`}</Fact>
        <Fact label="SHA-256">
          {sha256 ? <Mono>{sha256}</Mono> : 'The file was too large to read whole'}
        </Fact>
      </Facts>
    </Panel>
  );
}
