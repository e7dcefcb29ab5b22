import type { NewWebhook } from '@phishdown/contract';
import { Button, Copyable, Notice, Panel, Untrusted } from '@phishdown/sdk';
import { EyeOff, KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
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
      <Notice
        tone="yellow"
        icon={EyeOff}
        title="Copy the secret now"
        action={
          <Button $size="sm" onClick={onDone}>
            I Have Saved It
          </Button>
        }
      >
        It is not shown again. Give it to any Standard Webhooks library to check that a message came
        from here.
      </Notice>
    </Panel>
  );
}
