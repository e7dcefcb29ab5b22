import { Command } from 'commander';
import { config as loadEnvFile } from 'dotenv';
import type { Settings } from './settings';

// Commands load on demand, so that none pays for another's imports.
async function settings(): Promise<Settings> {
  loadEnvFile({ quiet: true });
  return (await import('./settings')).readSettings(process.env);
}

const program = new Command('phishdown')
  .description('Scan links for phishing. Settings come from the environment or a .env file.')
  .showHelpAfterError();

program
  .command('start', { isDefault: true })
  .description('serve the pages and the API, and run scans (the default)')
  .action(async () => (await import('./commands/start')).start(await settings()));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
