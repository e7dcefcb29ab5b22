import { expose } from '@phishdown/sdk';
import { CampaignsPage } from '../campaigns/CampaignsPage';

export default expose<'threatFeed/CampaignsPage'>(CampaignsPage, { hostVersion: 1 });
