import { expose } from '@phishdown/sdk';
import { AppealDialog } from '../appeal/AppealDialog';

export default expose<'threatFeed/AppealDialog'>(AppealDialog, { hostVersion: 1 });
