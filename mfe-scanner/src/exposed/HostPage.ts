import { expose } from '@phishdown/sdk';
import { HostPage } from '../search/HostPage';

export default expose<'scanner/HostPage'>(HostPage, { hostVersion: 1 });
