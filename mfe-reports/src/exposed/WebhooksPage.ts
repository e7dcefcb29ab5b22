import { expose } from '@phishdown/sdk';
import { WebhooksPage } from '../webhooks/WebhooksPage';

export default expose<'reports/WebhooksPage'>(WebhooksPage, { hostVersion: 1 });
