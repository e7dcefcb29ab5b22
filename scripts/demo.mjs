import { prepare, runBuilt } from './setup/prepare.mjs';

await prepare({ pages: true });
await runBuilt('demo');
