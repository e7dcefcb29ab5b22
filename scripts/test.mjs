import { prepare } from './setup/prepare.mjs';

await prepare({ pages: true });
process.env.OFFLINE = '1';
const { run } = await import('jest');
await run(process.argv.slice(2));
