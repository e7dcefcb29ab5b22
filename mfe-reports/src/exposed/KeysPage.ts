import { expose } from '@phishdown/sdk';
import { KeysPage } from '../keys/KeysPage';

export default expose<'reports/KeysPage'>(KeysPage, { hostVersion: 1 });
