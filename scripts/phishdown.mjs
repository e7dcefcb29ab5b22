#!/usr/bin/env node
import { prepare, runBuilt } from './setup/prepare.mjs';

const [command = 'start'] = process.argv.slice(2);
await prepare({ pages: command === 'start' || command === 'web' });
await runBuilt('cli');
