import { expose } from '@phishdown/sdk';
import { TrackingPage } from '../tracking/TrackingPage';

export default expose<'reports/TrackingPage'>(TrackingPage, { hostVersion: 1 });
