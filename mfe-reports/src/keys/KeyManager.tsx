import type { ApiKey, NewApiKey } from '@phishdown/contract';
import {
  Announcement,
  Heading,
  LoadingOrFailure,
  PaddedCard,
  PageLayout,
  StaleWarning,
  StateView,
} from '@phishdown/sdk';
import { KeyRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useKeys } from '../api/keys';
import { AddButton } from '../secrets/AddButton';
import { useNewSecrets } from '../secrets/useNewSecrets';
import { KeyTable } from './KeyTable';
import { MakeKeyDialog } from './MakeKeyDialog';
import { NewKey } from './NewKey';
import { RevokeDialog } from './RevokeDialog';

export function KeyManager({ title }: { title: string }): ReactElement {
  const { data, dataUpdatedAt, error, refetch } = useKeys();
  const [isMaking, setMaking] = useState(false);
  const { secrets, addButton, reveal, hide, dismiss } = useNewSecrets<NewApiKey>();
  const [revoking, setRevoking] = useState<ApiKey | null>(null);

  function show(key: NewApiKey): void {
    reveal(key);
    setMaking(false);
  }

  return (
    <PageLayout>
      <Heading level={1} title={title} lead="One for each person or program.">
        <AddButton ref={addButton} label="Make a Key" onClick={() => setMaking(true)} />
      </Heading>
      <Announcement
        text={secrets[0] ? `The key for ${secrets[0].name} is below. Copy it now.` : ''}
      />
      {secrets.map((key) => (
        <NewKey key={key.id} made={key} onDone={() => dismiss(key.id)} />
      ))}
      {data && <StaleWarning error={error} onRetry={refetch} />}
      <PaddedCard>
        {!data ? (
          <LoadingOrFailure
            level={2}
            title="The keys could not be loaded"
            error={error}
            onRetry={refetch}
          />
        ) : data.items.length === 0 ? (
          <StateView level={2} icon={KeyRound} title="No keys yet">
            Give each colleague and script a key of its own. Each has its own daily quota, is named
            in the record of actions, and can be revoked alone.
          </StateView>
        ) : (
          <KeyTable keys={data.items} now={dataUpdatedAt} onRevoke={setRevoking} />
        )}
      </PaddedCard>
      {isMaking && <MakeKeyDialog onMade={show} onClose={() => setMaking(false)} />}
      {revoking && (
        <RevokeDialog apiKey={revoking} onRevoked={hide} onClose={() => setRevoking(null)} />
      )}
    </PageLayout>
  );
}
