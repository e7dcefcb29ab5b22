import type { NewWebhook } from '@phishdown/contract';
import { Copyable, Panel, Untrusted } from '@phishdown/sdk';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { ShownOnce } from '../secrets/ShownOnce';
import { nameOf } from './name';

export function NewSecret({
  hook,
  onDone,
}: {
  hook: NewWebhook;
  onDone: () => void;
}): ReactElement {
  return (
    <Panel icon={KeyRound} title="New Webhook" aside={<Untrusted>{nameOf(hook)}</Untrusted>}>
      <Copyable label="Signing Secret" value={hook.secret} />
      <ShownOnce noun="secret" onDone={onDone}>
        It is not shown again. Give it to any Standard Webhooks library to check that a message came
        from here.
      </ShownOnce>
    </Panel>
  );
}
