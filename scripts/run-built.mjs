import { prepare, runBuilt } from './setup/prepare.mjs';

// For the programs that need no pages: `run-built.mjs eval DATA` runs `eval DATA`.
const [name = ''] = process.argv.splice(2, 1);
await prepare({ pages: false });
await runBuilt(name);
