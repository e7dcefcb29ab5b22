import { expose } from '@phishdown/sdk';
import { FeedPage } from '../feed/FeedPage';

export default expose<'threatFeed/FeedPage'>(FeedPage, { hostVersion: 1 });
