import { expose } from '@phishdown/sdk';
import { BatchesPage } from '../batch/BatchesPage';

export default expose<'scanner/BatchesPage'>(BatchesPage, { hostVersion: 1 });
