import { expose } from '@phishdown/sdk';
import { BatchPage } from '../batch/BatchPage';

export default expose<'scanner/BatchPage'>(BatchPage, { hostVersion: 1 });
