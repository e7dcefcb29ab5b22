import { DEFAULT_DAILY_SCANS, REFERRERS, USER_AGENTS } from '@phishdown/contract';
import { Command, Option } from 'commander';
import type { Settings } from '../app/settings';
import { VERSION } from '../platform/paths';
import type { BrandFlags } from './brands';
import type { ImportFlags } from './import';
import type { KeyFlags } from './keys';
import type { ScanFlags } from './scan/command';
import type { SearchFlags } from './search';
import type { LinksFlags } from './links';

// Commands load on demand, so that each one imports only what it needs.
async function settings(): Promise<Settings> {
  for (const slip of (await import('../app/env-file')).loadEnvFile('.env', process.env))
    console.error(slip);
  return (await import('../app/settings')).readSettings(process.env);
}

const program = new Command('phishdown')
  .description('Scan links for phishing. Settings come from the environment or a .env file.')
  .version(VERSION)
  .showHelpAfterError();

const ROLES = [
  ['start', 'all', 'serve the pages and the API, and run scans and other jobs (the default)'],
  ['web', 'web', 'only serve the pages and the API'],
  ['worker', 'worker', 'only run scans and other jobs'],
] as const;
for (const [name, role, description] of ROLES) {
  program
    .command(name)
    .description(description)
    .action(async () => (await import('./start')).start(role, await settings()));
}

program
  .command('scan')
  .description('scan links in full, and print their reports')
  .argument(
    '[urls...]',
    'links, which may be defanged or lack their scheme; a file; or - for standard input',
  )
  .option('--file <path>', 'take the links from a list, a mail, a PDF, a picture or a spreadsheet')
  .option('--server <url>', 'have this running installation do the scans')
  .addOption(new Option('--key <key>', 'the API key for --server').env('PHISHDOWN_KEY'))
  .addOption(
    new Option('--agent <kind>', 'the device to be').choices(USER_AGENTS).default('random'),
  )
  .addOption(
    new Option('--referrer <site>', 'where to come from').choices(REFERRERS).default('none'),
  )
  .option('--location <label>', 'the place to scan from: SCAN_LOCATION, or a label of SCAN_EXITS')
  .option('--private', 'keep the scan from other visitors, urlscan.io and VirusTotal')
  .addOption(
    new Option('--public', 'do not make the scans of a mail or a document private').conflicts(
      'private',
    ),
  )
  .option('--use-link', 'pass gates though the link holds a token, and may so act for its owner')
  .option(
    '--json',
    'print each scan on a line, as the API gives it; many scans into a pipe always are',
  )
  .option('--no-wait', 'leave urlscan.io and VirusTotal for a server to ask')
  .option('--exit-code', 'exit with 2 if malicious, 3 if suspicious, 4 if inconclusive')
  .addHelpText(
    'after',
    '\nExits with 0 once every link has a verdict, 1 if one has none, 130 if interrupted.',
  )
  .action(async (urls: string[], flags: ScanFlags) => {
    process.exitCode = await (await import('./scan/command')).scan(urls, flags, await settings());
  });

program
  .command('links')
  .description('print the links in a mail, PDF, picture, spreadsheet or text, and visit none')
  .argument('[file]', 'the file, or - for standard input')
  .addOption(new Option('--json', 'print them as the API gives them').conflicts('details'))
  .option('--details', 'print the full report even into a pipe or a file')
  .addHelpText(
    'after',
    '\nA pipe gets only the selected links, one a line: phishdown links mail.eml | phishdown scan -',
  )
  .action(async (file: string | undefined, flags: LinksFlags) => {
    await (await import('./links')).printLinks(file, flags);
  });

program
  .command('search')
  .description('print the scans that match a query, newest first')
  .argument('[query...]', "such as 'brand:paypal date:>now-7d'; with none, the latest scans")
  .option('--limit <number>', 'how many to print', '25')
  .addOption(new Option('--json', 'print each on a line, as the API gives it').conflicts('csv'))
  .option('--csv', 'print them as CSV')
  .option('--server <url>', 'search this running installation')
  .addOption(new Option('--key <key>', 'the API key for --server').env('PHISHDOWN_KEY'))
  .addHelpText('after', '\nPut -- before a query that begins with a minus sign, or write NOT.')
  .action(async (words: string[], flags: SearchFlags) =>
    (await import('./search')).search(words, flags, await settings()),
  );

program
  .command('import')
  .description('import the phishing lists now, and print their counts')
  .option(
    '--force [list]',
    'read even unchanged lists, and accept one that has shrunk; or only the list of this name',
  )
  .addOption(
    new Option(
      '--dry-run <file>',
      'show what this file or URL would give, and import nothing',
    ).conflicts(['force', 'remove']),
  )
  .addOption(
    new Option('--remove <list>', 'delete the list of this name, with its entries').conflicts(
      'force',
    ),
  )
  .action(async (flags: ImportFlags) => {
    process.exitCode = await (await import('./import')).runImport(flags, await settings());
  });

program
  .command('names')
  .description("match a file of newly registered names against the team's brands")
  .argument(
    '<file>',
    'a list, CSV or JSON, which may be zipped or gzipped; or - for standard input',
  )
  .action(async (file: string) => (await import('./names')).matchNames(file, await settings()));

program
  .command('doctor')
  .description(
    'check the browser, the database, DNS, mail and each service, and say how to mend what fails',
  )
  .addHelpText('after', '\nExits with 1 if a check fails.')
  .action(async () => {
    process.exitCode = await (await import('./doctor/doctor')).doctor(await settings());
  });

program
  .command('token')
  .description('print the operator token, which is an admin key with no quota')
  .action(async () => (await import('./token')).printToken(await settings()));

const keys = program.command('keys').description("make, list and revoke the team's API keys");
keys
  .command('create')
  .description('make a key, and print it this once')
  .argument('<name>', 'who or what will use it')
  .option('--role <role>', 'scanner, analyst or admin', 'scanner')
  .option('--daily-scans <number>', 'its daily quota', String(DEFAULT_DAILY_SCANS))
  .action(async (name: string, flags: KeyFlags) =>
    (await import('./keys')).makeKey(name, flags, await settings()),
  );
keys
  .command('list')
  .description('print each key, with its role and its use today')
  .action(async () => (await import('./keys')).printKeys(await settings()));
keys
  .command('revoke')
  .description('revoke a key, at once and for good')
  .argument('<key>', 'its name or ID')
  .action(async (key: string) => (await import('./keys')).revokeNamedKey(key, await settings()));

const brands = program
  .command('brands')
  .description("teach, show and forget the team's own brands");
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
brands
  .command('add')
  .description('teach a brand, and print what was learned of it')
  .argument('<name>', 'as its customers know it')
  .requiredOption('--domain <domains...>', 'the domains that it owns', collect)
  .option('--page <urls...>', "its real pages; by default the first domain's home page", collect)
  .option('--logo <file>', 'a PNG, JPEG, WebP or SVG picture of its logo')
  .option('--no-wait', 'leave its pages for a server to visit')
  .action(async (name: string, flags: BrandFlags) => {
    process.exitCode = await (await import('./brands')).addBrand(name, flags, await settings());
  });
brands
  .command('list')
  .description('print each brand, with its state and its domains')
  .action(async () => (await import('./brands')).printBrands(await settings()));
brands
  .command('show')
  .description('print what was learned of a brand, and the stored scans that imitate it')
  .argument('<brand>', 'its name or ID')
  .action(async (brand: string) => (await import('./brands')).showBrand(brand, await settings()));
brands
  .command('remove')
  .description('forget a brand')
  .argument('<brand>', 'its name or ID')
  .action(async (brand: string) => (await import('./brands')).removeBrand(brand, await settings()));

const rules = program.command('rules').description('list, download and test the kit rules');
rules
  .command('list')
  .description("print each rule, and each set's counts, age, skipped files and last error")
  .action(async () => (await import('./rules/list')).listRules(await settings()));
rules
  .command('update')
  .description('download the public rules now')
  .option('--force', 'accept a set that has shrunk')
  .action(async ({ force = false }: { force?: boolean }) => {
    process.exitCode = await (await import('./rules/list')).updateRules(force, await settings());
  });
rules
  .command('test')
  .description('run one rule on a stored scan, and show which selections match, and where')
  .argument('<rule>', "a rule's file, or the id of a loaded rule")
  .argument('<scan>', "the scan's ID")
  .option('--exit-code', 'exit with 2 if the rule does not match')
  .action(async (rule: string, scan: string, { exitCode }: { exitCode?: boolean }) => {
    const isMatch = await (await import('./rules/try-rule')).tryRule(rule, scan, await settings());
    if (exitCode && !isMatch) process.exitCode = 2;
  });

program
  .command('verdicts')
  .description("work with analysts' verdicts")
  .command('export')
  .description('write the standing verdicts to a folder, as training data')
  .argument('<folder>')
  .action(async (folder: string) =>
    (await import('./verdicts')).exportVerdictsTo(folder, await settings()),
  );

const remote = program.command('remote').description('release a front end, with no restart');
remote
  .command('list')
  .description("print each remote's manifest address")
  .action(async () => (await import('./remote')).listRemotes(await settings()));
remote
  .command('release')
  .description('load a remote from another address')
  .argument('<name>', 'scanner, threat-feed or reports')
  .argument('<url>', 'its mf-manifest.json')
  .option('--force', 'do not check the manifest first')
  .action(async (name: string, url: string, { force = false }: { force?: boolean }) =>
    (await import('./remote')).releaseRemote(name, url, force, await settings()),
  );
remote
  .command('rollback')
  .description("take back a remote's latest release")
  .argument('<name>', 'scanner, threat-feed or reports')
  .action(async (name: string) =>
    (await import('./remote')).rollBackRemote(name, await settings()),
  );

program
  .command('backup')
  .description("write the database to a file, and a bucket's artifacts to a folder beside it")
  .argument('<file>')
  .action(async (file: string) => (await import('./backup')).backUpTo(file, await settings()));

program
  .command('restore')
  .description('read such a file into an empty database')
  .argument('<file>')
  .option('--replace', 'let it take the place of all data in an installation that is stopped')
  .action(async (file: string, { replace = false }: { replace?: boolean }) =>
    (await import('./backup')).restoreFrom(file, replace, await settings()),
  );

program
  .command('score')
  .description('score JSON lines {url, html?} from standard input, with no network or database')
  .action(async () => (await import('./score')).score());

// A reader such as `head` may close the pipe early. The command still finishes, and stops what it started.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  // Commander's own default command is not used, because it would treat a mistyped command as an argument.
  const args = process.argv.slice(2);
  await program.parseAsync(args.length > 0 ? args : ['start'], { from: 'user' });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
