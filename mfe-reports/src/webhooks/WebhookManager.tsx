import type { NewWebhook, Webhook } from '@phishdown/contract';
import {
  Announcement,
  Button,
  DividedList,
  Heading,
  LoadingOrFailure,
  PaddedCard,
  PageLayout,
  StaleWarning,
  StateView,
} from '@phishdown/sdk';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useWebhooks } from '../api/webhooks';
import { AddWebhookDialog } from './AddWebhookDialog';
import { DeleteWebhookDialog } from './DeleteWebhookDialog';
import { Deliveries } from './Deliveries';
import { NewSecret } from './NewSecret';
import { WebhookItem } from './WebhookItem';

export function WebhookManager(): ReactElement {
  const { data, error, refetch } = useWebhooks();
  const [params, setParams] = useSearchParams();
  const [isAdding, setAdding] = useState(false);
  // Adding a second hook must not take away the only sight of the first one's secret.
  const [added, setAdded] = useState<NewWebhook[]>([]);
  const [deleting, setDeleting] = useState<Webhook | null>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const shown = data?.items.find(({ id }) => `${id}` === params.get('webhook')) ?? data?.items[0];
  const show = (id: number): void => setParams({ webhook: `${id}` }, { replace: true });

  function finishAdding(hook: NewWebhook): void {
    // A chat checks no signature.
    if (hook.format !== 'slack') setAdded((others) => [hook, ...others]);
    setAdding(false);
    show(hook.id);
  }

  function dismiss(id: number): void {
    setAdded((all) => all.filter((hook) => hook.id !== id));
    addButton.current?.focus();
  }

  return (
    <PageLayout>
      <Heading level={1} title="Webhooks" lead="Send events to your tools and your chat.">
        <Button
          ref={addButton}
          $variant="primary"
          aria-haspopup="dialog"
          onClick={() => setAdding(true)}
        >
          <Plus size={16} /> Add a Webhook
        </Button>
      </Heading>
      <Announcement text={added[0] ? 'The signing secret is below. Copy it now.' : ''} />
      {added.map((hook) => (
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
