import { expose } from '@phishdown/sdk';
import { LiveIntelligence } from '../live/LiveIntelligence';

export default expose<'threatFeed/LiveIntelligence'>(LiveIntelligence, { hostVersion: 1 });
