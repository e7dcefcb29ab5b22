import { expose } from '@phishdown/sdk';
import { SearchPage } from '../search/SearchPage';

export default expose<'scanner/SearchPage'>(SearchPage, { hostVersion: 1 });
