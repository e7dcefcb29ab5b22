import { expose } from '@phishdown/sdk';
import { LiveIntelligence } from '../LiveIntelligence';

export default expose<'threatFeed/LiveIntelligence'>(LiveIntelligence, { hostVersion: 1 });
