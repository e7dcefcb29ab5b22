import { expose } from '@phishdown/sdk';
import { ResultsPage } from '../report/ResultsPage';

export default expose<'scanner/ResultsPage'>(ResultsPage, { hostVersion: 1 });
