const TESTS = '\\.(test|validation)\\.tsx?$|/testing/|^shell/e2e/';
/** The server's folders. Each may import only those below it. */
const LAYERS = [
  'cli',
  'app',
  'front-end',
  'api-docs',
  'monitoring',
  'integrations',
  'review',
  'watch',
  'campaigns',
  'search',
  'takedown',
  'listing',
  'kit-rules',
  'stats',
  'scans',
  'intake',
  'verdict',
  'evidence',
  'capture',
  'pictures',
  'brands',
  'access',
  'artifacts',
  'urls',
  'platform',
];
/** The same within `takedown/`, below its `routes.ts`, `tasks.ts` and `retention.ts`. */
const TAKEDOWN_LAYERS = [
  '(routes|tasks|retention|drafts|bundle|times)[.]ts',
  'tracking/',
  'filing/',
  'liveness/',
  '(decisions|scope)[.]ts',
  'notices/',
  'contacts/',
  'case/',
  'updates/',
  'reports/',
  'services[.]ts',
];
const STAGES = ['capture', 'evidence', 'verdict'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** Forbids each path under `root` to import those before it, even for a type. */
const importsRunDown = (root, layers) =>
  layers
    .slice(1)
    .map((layer, above) =>
      rule(
        `${layer.replace(/\W.*/, '')}-imports-only-what-is-below-it`,
        { path: `^${root}/${layer}`, pathNot: TESTS },
        { path: `^${root}/(${layers.slice(0, above + 1).join('|')})` },
      ),
    );

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('nothing-unresolved', {}, { couldNotResolve: true }),
    rule(
      'contract-imports-only-zod',
      { path: '^bff/contract/', pathNot: TESTS },
      { pathNot: '^bff/contract/|node_modules/zod/' },
    ),
    rule(
      'front-ends-share-only-sdk-and-contract',
      { path: '^(shell/sdk|shell|mfe-[^/]+)/', pathNot: '^shell/e2e/' },
      { path: '^(shell|mfe-|bff|db)', pathNot: '^($1|shell/sdk|bff/contract)/' },
    ),
    rule('server-imports-no-front-end', { path: '^(bff|db)/' }, { path: '^(shell|mfe-)' }),
    rule(
      'db-knows-only-the-contract',
      { path: '^db/', pathNot: TESTS },
      { path: '^bff/', pathNot: '^bff/contract/' },
    ),
    rule(
      'product-imports-no-test-code',
      { path: '^(bff|db|shell|shell/sdk|mfe-[^/]+)/src/', pathNot: TESTS },
      { path: `^bff/(lab|bench|training)/|${TESTS}` },
    ),
    ...importsRunDown(
      'bff/src',
      LAYERS.map((folder) => `${folder}/`),
    ),
    ...importsRunDown('bff/src/takedown', TAKEDOWN_LAYERS),
    rule(
      'every-folder-has-a-place-in-the-layers',
      { path: `^bff/src/(?!(${LAYERS.join('|')})/)` },
      {},
    ),
    rule(
      'a-stage-imports-only-types-of-earlier-stages',
      { path: `^bff/src/(${STAGES.join('|')})/`, pathNot: TESTS },
      {
        path: `^bff/src/(${STAGES.join('|')})/`,
        pathNot: '^bff/src/$1/',
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule(
      'verdict-is-pure-and-is-given-its-brands',
      { path: '^bff/src/verdict/', pathNot: TESTS },
      {
        path: '^db/|^bff/src/(platform/(?!ip-host)|brands/built-in/|urls/url-input|access/|artifacts/)|^(fs|dns|child_process)',
      },
    ),
    rule(
      'pages-are-parsed-and-judged-only-in-the-analysis-pool',
      {
        path: '^bff/src/',
        pathNot: `${TESTS}|^bff/src/(verdict/|capture/(page/|browser/settler)|scans/analysis/|app/analysis-program|cli/score)`,
      },
      {
        path: '^bff/src/(capture/page/read-page|verdict/(hits|score-views|decide|kits/matcher)|evidence/technologies/|scans/analysis/(tasks|outcome|kits/))',
        pathNot: '^bff/src/evidence/technologies/signatures',
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule(
      'files-are-read-only-in-the-intake-pool',
      { path: '^bff/src/', pathNot: `${TESTS}|^bff/src/(intake/|app/intake-program)` },
      { path: '^bff/src/intake/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'intake-stores-nothing',
      { path: '^bff/src/intake/', pathNot: TESTS },
      { path: '^db/|^bff/src/(platform/|access/|artifacts/)|^(fs|dns|http|child_process)' },
    ),
    rule(
      'only-the-guard-connects',
      { path: '^bff/src/(?!platform/egress/)', pathNot: TESTS },
      {
        path: '^(https|http2|dgram)$|node_modules/(undici|socks)/',
        dependencyTypesNot: ['type-only'],
      },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(?!.*node_modules).*/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
