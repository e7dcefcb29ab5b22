import type { ApiKey, NewApiKey } from '@phishdown/contract';
import {
  Announcement,
  Button,
  Heading,
  LoadingOrFailure,
  PaddedCard,
  PageLayout,
  StaleWarning,
  StateView,
} from '@phishdown/sdk';
import { KeyRound, Plus } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useKeys } from '../api/keys';
import { KeyTable } from './KeyTable';
import { MakeKeyDialog } from './MakeKeyDialog';
import { NewKey } from './NewKey';
import { RevokeDialog } from './RevokeDialog';

export function KeyManager({ title }: { title: string }): ReactElement {
  const { data, dataUpdatedAt, error, refetch } = useKeys();
  const [isMaking, setMaking] = useState(false);
  // Making a second key must not take away the only sight of the first.
  const [made, setMade] = useState<NewApiKey[]>([]);
  const [revoking, setRevoking] = useState<ApiKey | null>(null);
  const makeButton = useRef<HTMLButtonElement>(null);

  function show(key: NewApiKey): void {
    setMade((shown) => [key, ...shown]);
    setMaking(false);
  }

  const hide = (id: number): void => setMade(made.filter((key) => key.id !== id));

  return (
    <PageLayout>
      <Heading level={1} title={title} lead="One for each person or program.">
        <Button
          ref={makeButton}
          $variant="primary"
          aria-haspopup="dialog"
          onClick={() => setMaking(true)}
        >
          <Plus size={16} /> Make a Key
        </Button>
      </Heading>
      <Announcement text={made[0] ? `The key for ${made[0].name} is below. Copy it now.` : ''} />
      {made.map((key) => (
        <NewKey
          key={key.id}
          made={key}
          onDone={() => {
            hide(key.id);
            makeButton.current?.focus();
          }}
        />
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
