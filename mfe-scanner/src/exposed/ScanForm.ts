import { expose } from '@phishdown/sdk';
import { ScanForm } from '../form/ScanForm';

export default expose<'scanner/ScanForm'>(ScanForm, { hostVersion: 1 });
