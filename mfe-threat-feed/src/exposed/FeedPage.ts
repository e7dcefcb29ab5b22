import { expose } from '@phishdown/sdk';
import { FeedPage } from '../FeedPage';

export default expose<'threatFeed/FeedPage'>(FeedPage, { hostVersion: 1 });
