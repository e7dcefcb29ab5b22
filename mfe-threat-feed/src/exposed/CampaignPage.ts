import { expose } from '@phishdown/sdk';
import { CampaignPage } from '../campaigns/CampaignPage';

export default expose<'threatFeed/CampaignPage'>(CampaignPage, { hostVersion: 1 });
