import { expose } from '@phishdown/sdk';
import { EmailUpdatesPage } from '../updates/EmailUpdatesPage';

export default expose<'reports/EmailUpdatesPage'>(EmailUpdatesPage, { hostVersion: 1 });
