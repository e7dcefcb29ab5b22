import { expose } from '@phishdown/sdk';
import { HomeTools } from '../tools/HomeTools';

export default expose<'scanner/ToolsGrid'>(HomeTools, { hostVersion: 1 });
