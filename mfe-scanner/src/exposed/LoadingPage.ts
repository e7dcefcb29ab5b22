import { expose } from '@phishdown/sdk';
import { LoadingPage } from '../waiting/LoadingPage';

export default expose<'scanner/LoadingPage'>(LoadingPage, { hostVersion: 1 });
