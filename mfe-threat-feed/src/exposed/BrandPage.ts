import { expose } from '@phishdown/sdk';
import { BrandPage } from '../brands/BrandPage';

export default expose<'threatFeed/BrandPage'>(BrandPage, { hostVersion: 1 });
