import type { ApiKey } from '@phishdown/contract';
import { ConfirmDialog, failureOf, Notice, Untrusted, useHost, useSession } from '@phishdown/sdk';
import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRevokeKey } from '../api/keys';

interface RevokeDialogProps {
  apiKey: ApiKey;
  onRevoked: (id: number) => void;
  onClose: () => void;
}

export function RevokeDialog({ apiKey, onRevoked, onClose }: RevokeDialogProps): ReactElement {
  const { id, name } = apiKey;
  const { toast } = useHost();
  const { member } = useSession();
  const { mutateAsync, error, isPending } = useRevokeKey(id);

  function finish(): void {
    toast({ title: 'Key Revoked', description: name });
    onRevoked(id);
    onClose();
  }

  return (
    <ConfirmDialog
      title="Revoke This Key?"
      description="It stops working at once, and whoever signed in with it is signed out. This cannot be undone."
      submitLabel="Revoke"
      isPending={isPending}
      failure={failureOf('The key was not revoked', error)}
      onSubmit={() => void mutateAsync().then(finish, () => undefined)}
      onClose={onClose}
    >
      <strong>
        <Untrusted>{name}</Untrusted>
      </strong>
      {member?.name === name && (
        <Notice tone="yellow" icon={LogOut} title="You are signed in with this key" />
      )}
    </ConfirmDialog>
  );
}
