const TESTS = '\\.(test|validation)\\.tsx?$|/testing/|^shell/e2e/';
const STAGES = ['capture', 'evidence', 'verdict'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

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
    rule(
      'platform-knows-no-feature',
      { path: '^bff/src/platform/', pathNot: TESTS },
      { path: '^bff/src/(?!platform/)' },
    ),
    rule(
      'only-app-wires',
      { path: '^bff/src/(?!app/)', pathNot: TESTS },
      { path: '^bff/src/app/' },
    ),
    ...STAGES.flatMap((stage, index) => {
      const from = { path: `^bff/src/${stage}/`, pathNot: TESTS };
      const known = ['platform', ...STAGES.slice(0, index + 1)].join('|');
      return [
        rule(`${stage}-knows-no-later-stage`, from, { path: `^bff/src/(?!(${known})/)` }),
        rule(`${stage}-imports-only-types-of-other-stages`, from, {
          path: `^bff/src/(?!(platform|${stage})/)`,
          dependencyTypesNot: ['type-only'],
        }),
      ];
    }),
    rule(
      'later-features-know-scans-by-type-alone',
      { path: '^bff/src/(listing|stats|takedown)/', pathNot: TESTS },
      { path: '^bff/src/(scans|capture)/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'verdict-is-pure',
      { path: '^bff/src/verdict/', pathNot: TESTS },
      { path: '^db/|^bff/src/platform/(?!address/|known/)|^(fs|dns|child_process)' },
    ),
    rule(
      'only-the-guard-connects',
      { path: '^bff/src/(?!platform/egress/)', pathNot: TESTS },
      {
        path: '^(https|http2|dgram)$|node_modules/undici/',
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
