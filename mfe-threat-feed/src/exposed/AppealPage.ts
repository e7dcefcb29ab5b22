import { expose } from '@phishdown/sdk';
import { AppealPage } from '../appeal/AppealPage';

export default expose<'threatFeed/AppealPage'>(AppealPage, { hostVersion: 1 });
