const { dependencies } = require('./package.json');

const tests = '**/*.{test,validation}.{ts,tsx}';

module.exports = {
  workspaces: {
    // The root repeats the server's dependencies, for the installed package.
    '.': {
      entry: ['scripts/*.mjs', `scripts/${tests}`],
      ignoreDependencies: Object.keys(dependencies),
    },
    bff: {
      entry: [
        'src/cli/main.ts',
        'src/capture/browser/driver.ts',
        'src/app/{analysis,intake}-program.ts',
        'src/listing/reading/program.ts',
        'api-page/start.ts',
        'in-page/{disguise,reader}.ts',
        'lab/{demo,retimed}.ts',
        'training/{train,eval,eval-campaigns,brands}.ts',
        'bench/{bench,teaching,bare-koa,chaos/chaos}.ts',
        'testing/global-*.ts',
        'compatibility/{record.mjs,recorder/record.ts}',
        tests,
      ],
    },
    db: { entry: [tests] },
    shell: { entry: ['src/remotes/shared-router.ts', tests] },
    'shell/sdk': { entry: ['webpack/*.mjs', 'src/api/shared-zod.ts', tests] },
    'mfe-*': { entry: ['src/exposed/*.ts', tests] },
  },
  // Fonts are named in stylesheets and templates, and the lab serves BotD as a file.
  ignoreDependencies: ['@fontsource.*', '@fingerprintjs/botd'],
  ignoreBinaries: ['weed', 'phishdown', 'pg_dump'],
  ignoreExportsUsedInFile: true,
};
