import { expose } from '@phishdown/sdk';
import { HomeTools } from '../tools/HomeTools';

export default expose<'scanner/HomeTools'>(HomeTools, { hostVersion: 1 });
