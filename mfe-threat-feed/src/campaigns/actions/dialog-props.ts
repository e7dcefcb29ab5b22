import type { Campaign } from '@phishdown/contract';

export interface CampaignDialogProps {
  campaign: Campaign;
  onClose: () => void;
}
