import { prepare } from './setup/prepare.mjs';

await prepare({ pages: true });
