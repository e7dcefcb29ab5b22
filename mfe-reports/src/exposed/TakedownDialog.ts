import { expose } from '@phishdown/sdk';
import { TakedownDialog } from '../filing/TakedownDialog';

export default expose<'reports/TakedownDialog'>(TakedownDialog, { hostVersion: 1 });
