import { expose } from '@phishdown/sdk';
import { TakedownDialog } from '../TakedownDialog';

export default expose<'reports/TakedownDialog'>(TakedownDialog, { hostVersion: 1 });
