import type { NewApiKey } from '@phishdown/contract';
import { Copyable, Panel, Untrusted, useApi } from '@phishdown/sdk';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { ShownOnce } from '../secrets/ShownOnce';

function curlExample(scanUrl: string, key: string): string {
  return [
    `curl ${new URL(scanUrl, window.location.href).href}`,
    `-H 'Authorization: Bearer ${key}'`,
    `-H 'Content-Type: application/json'`,
    `-d '{"url":"https://example.com/"}'`,
  ].join(' ');
}

export function NewKey({ made, onDone }: { made: NewApiKey; onDone: () => void }): ReactElement {
  const api = useApi();
  return (
    <Panel icon={KeyRound} title="New Key" aside={<Untrusted>{made.name}</Untrusted>}>
      <Copyable label="Key" value={made.key} />
      <Copyable label="Example Request" value={curlExample(api.url('/api/scan'), made.key)} />
      <ShownOnce noun="key" onDone={onDone}>
        Only its hash is stored, so it cannot be shown again. It also signs a person in to this
        site.
      </ShownOnce>
    </Panel>
  );
}
