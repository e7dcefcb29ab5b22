import { expose } from '@phishdown/sdk';
import { BrandsPage } from '../brands/BrandsPage';

export default expose<'threatFeed/BrandsPage'>(BrandsPage, { hostVersion: 1 });
