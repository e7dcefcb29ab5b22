import { CAMPAIGN_LIMITS, type CampaignSummary } from '@phishdown/contract';
import {
  Choice,
  Dialog,
  failureOf,
  Form,
  formatCount,
  Muted,
  Untrusted,
  useHost,
  useSettled,
} from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useChangeCampaign } from '../../api/campaigns';
import { TYPING_PAUSE_MS } from '../../filter/use-filter';
import { CampaignList } from '../CampaignList';
import { outlineOf } from '../outline';
import type { CampaignDialogProps } from './dialog-props';
import { Scrolling } from './Scrolling';

export function MergeDialog({ campaign, onClose }: CampaignDialogProps): ReactElement {
  const { toast } = useHost();
  const [text, setText] = useState('');
  const applied = useSettled(text.trim(), TYPING_PAUSE_MS);
  const [chosen, setChosen] = useState<CampaignSummary[]>([]);
  const { mutate, isPending, error } = useChangeCampaign(campaign.id, 'merge');

  function onSuccess({ siteCount }: CampaignSummary): void {
    toast({
      title: 'Campaigns Merged',
      description: `This one now has ${formatCount(siteCount, 'site')}.`,
    });
    onClose();
  }

  function choiceOf(other: CampaignSummary): ReactElement {
    const rest = chosen.filter(({ id }) => id !== other.id);
    const isChosen = rest.length < chosen.length;
    const isThisOne = other.id === campaign.id;
    return (
      <Choice
        type="checkbox"
        checked={isChosen}
        disabled={isThisOne || rest.length >= CAMPAIGN_LIMITS.merged}
        onChange={() => setChosen(isChosen ? rest : [...rest, other])}
      >
        <span>
          <Untrusted as="strong">{other.name}</Untrusted> {isThisOne && '(this one)'}
          <Muted as="span" style={{ display: 'block' }}>
            <Untrusted>{outlineOf(other)}</Untrusted>
          </Muted>
        </span>
      </Choice>
    );
  }

  return (
    <Dialog
      title="Merge Campaigns"
      description={`The sites of up to ${CAMPAIGN_LIMITS.merged} campaigns move into this one, and links to those campaigns lead here.`}
      onClose={onClose}
    >
      <Scrolling aria-label="Campaigns to merge">
        <CampaignList filter={{ text, setText, applied }}>{choiceOf}</CampaignList>
      </Scrolling>
      <Form
        submitLabel="Merge"
        pendingLabel="Merging..."
        canSubmit={chosen.length > 0}
        isPending={isPending}
        failure={failureOf('Nothing was merged', error)}
        onSubmit={() => mutate({ campaignIds: chosen.map(({ id }) => id) }, { onSuccess })}
        onCancel={onClose}
      >
        {/* The filter may hide what was chosen. */}
        {chosen.length > 0 && (
          <Muted>
            Chosen: <Untrusted>{chosen.map(({ name }) => name).join(', ')}</Untrusted>
          </Muted>
        )}
      </Form>
    </Dialog>
  );
}
