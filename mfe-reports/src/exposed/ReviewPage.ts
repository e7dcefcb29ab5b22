import { expose } from '@phishdown/sdk';
import { ReviewPage } from '../review/ReviewPage';

export default expose<'reports/ReviewPage'>(ReviewPage, { hostVersion: 1 });
