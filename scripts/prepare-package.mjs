// npm runs this to pack, to install from git, and after every install in a checkout. Only the first two need builds.
import path from 'node:path';
import { prepare } from './setup/prepare.mjs';
import { ROOT } from './setup/run.mjs';

const { npm_command: command = '', INIT_CWD = ROOT, PHISHDOWN_IS_SETTING_UP } = process.env;
const isForAnotherProject = path.relative(ROOT, INIT_CWD).startsWith('..');
if (!PHISHDOWN_IS_SETTING_UP && (['pack', 'publish'].includes(command) || isForAnotherProject)) {
  await prepare({ pages: true });
}
