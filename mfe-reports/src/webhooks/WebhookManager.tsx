import type { NewWebhook, Webhook } from '@phishdown/contract';
import {
  Announcement,
  DividedList,
  Heading,
  LoadingOrFailure,
  PaddedCard,
  PageLayout,
  StaleWarning,
  StateView,
} from '@phishdown/sdk';
import { Webhook as WebhookIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useWebhooks } from '../api/webhooks';
import { AddButton } from '../secrets/AddButton';
import { useNewSecrets } from '../secrets/useNewSecrets';
import { AddWebhookDialog } from './AddWebhookDialog';
import { DeleteWebhookDialog } from './DeleteWebhookDialog';
import { Deliveries } from './Deliveries';
import { NewSecret } from './NewSecret';
import { WebhookItem } from './WebhookItem';

export function WebhookManager(): ReactElement {
  const { data, error, refetch } = useWebhooks();
  const [params, setParams] = useSearchParams();
  const [isAdding, setAdding] = useState(false);
  const { secrets, addButton, reveal, dismiss } = useNewSecrets<NewWebhook>();
  const [deleting, setDeleting] = useState<Webhook | null>(null);
  const shown = data?.items.find(({ id }) => `${id}` === params.get('webhook')) ?? data?.items[0];
  const show = (id: number): void => setParams({ webhook: `${id}` }, { replace: true });

  function finishAdding(hook: NewWebhook): void {
    // A chat checks no signature.
    if (hook.format !== 'slack') reveal(hook);
    setAdding(false);
    show(hook.id);
  }

  return (
    <PageLayout>
      <Heading level={1} title="Webhooks" lead="Send events to your tools and your chat.">
        <AddButton ref={addButton} label="Add a Webhook" onClick={() => setAdding(true)} />
      </Heading>
      <Announcement text={secrets[0] ? 'The signing secret is below. Copy it now.' : ''} />
      {secrets.map((hook) => (
        <NewSecret key={hook.id} hook={hook} onDone={() => dismiss(hook.id)} />
      ))}
      {data && <StaleWarning error={error} onRetry={refetch} />}
      <PaddedCard>
        {!data && (
          <LoadingOrFailure
            level={2}
            title="The webhooks could not be loaded"
            error={error}
            onRetry={refetch}
          />
        )}
        {data && !shown && (
          <StateView level={2} icon={WebhookIcon} title="No webhooks yet">
            A webhook posts a signed message to a script, or a short one to Slack or Mattermost,
            when a scan finds a threat or something else changes.
          </StateView>
        )}
        {data && shown && (
          <DividedList aria-label="Webhooks">
            {data.items.map((hook) => (
              <WebhookItem
                key={hook.id}
                hook={hook}
                isShown={hook === shown}
                onShow={() => show(hook.id)}
                onDelete={() => setDeleting(hook)}
              />
            ))}
          </DividedList>
        )}
      </PaddedCard>
      {shown && <Deliveries key={shown.id} hook={shown} />}
      {isAdding && <AddWebhookDialog onAdded={finishAdding} onClose={() => setAdding(false)} />}
      {deleting && (
        <DeleteWebhookDialog
          hook={deleting}
          onDeleted={dismiss}
          onClose={() => setDeleting(null)}
        />
      )}
    </PageLayout>
  );
}
