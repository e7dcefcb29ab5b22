import { expose } from '@phishdown/sdk';
import { SourcesPanel } from '../feed/panels/SourcesPanel';

export default expose<'threatFeed/SourcesPanel'>(SourcesPanel, { hostVersion: 1 });
