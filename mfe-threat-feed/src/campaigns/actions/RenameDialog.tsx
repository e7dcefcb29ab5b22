import { CAMPAIGN_LIMITS } from '@phishdown/contract';
import { Dialog, failureOf, Form, TextField } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useChangeCampaign } from '../../api/campaigns';
import type { CampaignDialogProps } from './dialog-props';

export function RenameDialog({ campaign, onClose }: CampaignDialogProps): ReactElement {
  const [name, setName] = useState(campaign.name);
  const { mutate, isPending, error } = useChangeCampaign(campaign.id, 'name');
  return (
    <Dialog
      title="Rename Campaign"
      description="If visitors can see the campaign, they see this name too."
      onClose={onClose}
    >
      <Form
        submitLabel="Save"
        pendingLabel="Saving..."
        canSubmit={name.trim() !== ''}
        isPending={isPending}
        failure={failureOf('The name was not saved', error)}
        onSubmit={() => mutate({ name }, { onSuccess: onClose })}
        onCancel={onClose}
      >
        <TextField
          label="Name"
          required
          autoFocus
          maxLength={CAMPAIGN_LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
      </Form>
    </Dialog>
  );
}
