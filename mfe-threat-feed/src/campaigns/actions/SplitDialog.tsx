import { CAMPAIGN_LIMITS } from '@phishdown/contract';
import { Dialog, failureOf, Form, formatCount, links, Muted, TextField } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useChangeCampaign } from '../../api/campaigns';
import type { CampaignDialogProps } from './dialog-props';
import { SiteNames } from './SiteNames';

export function SplitDialog({
  campaign,
  domains,
  onClose,
}: CampaignDialogProps & { domains: string[] }): ReactElement {
  const [name, setName] = useState('');
  const { mutate, isPending, error } = useChangeCampaign(campaign.id, 'split');
  const navigate = useNavigate();
  const leavesSome = domains.length < campaign.siteCount;
  return (
    <Dialog
      title={`Split Off ${formatCount(domains.length, 'Site')}`}
      description="They become a campaign of their own, and are not grouped with this one again."
      onClose={onClose}
    >
      <Form
        submitLabel="Split Off"
        pendingLabel="Splitting..."
        canSubmit={leavesSome}
        isPending={isPending}
        failure={failureOf('The campaign was not split', error)}
        onSubmit={() =>
          mutate({ domains, name }, { onSuccess: ({ id }) => void navigate(links.campaign(id)) })
        }
        onCancel={onClose}
      >
        <SiteNames label="Sites that leave" sites={domains.map((domain) => ({ domain }))} />
        {leavesSome ? (
          <TextField
            label="New campaign’s name (optional)"
            autoFocus
            maxLength={CAMPAIGN_LIMITS.nameLength}
            value={name}
            onChange={setName}
          />
        ) : (
          <Muted>These are all of its sites. At least one must stay.</Muted>
        )}
      </Form>
    </Dialog>
  );
}
