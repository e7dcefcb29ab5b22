const transform = {
  '\\.(m?js|tsx?)$': [
    '@swc/jest',
    { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
  ],
};

// These ship as ES modules only, which Jest cannot load untransformed.
const esmOnly = ['get-port', 'multiformats', 'p-map'];

const common = {
  transform,
  transformIgnorePatterns: [`node_modules/(?!(${esmOnly.join('|')})/)`],
  moduleNameMapper: { '^multiformats/(.*)$': '<rootDir>/node_modules/multiformats/dist/src/$1.js' },
};

const withServices = {
  ...common,
  globalSetup: '<rootDir>/bff/testing/global-setup.ts',
  globalTeardown: '<rootDir>/bff/testing/global-teardown.ts',
};

export default {
  testTimeout: 60_000,
  // Two workers' browsers keep two cores busy. More would slow scans towards their real-time limits.
  maxWorkers: 2,
  testSequencer: '<rootDir>/scripts/slowest-first.mjs',
  projects: [
    {
      ...withServices,
      displayName: 'server',
      testMatch: ['<rootDir>/{bff,db,scripts}/**/*.test.ts'],
    },
    {
      ...common,
      displayName: 'ui',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/{shell,shell/sdk,mfe-*}/src/**/*.test.{ts,tsx}'],
      setupFilesAfterEnv: ['<rootDir>/shell/sdk/src/testing/setup.ts'],
    },
    { ...withServices, displayName: 'e2e', testMatch: ['<rootDir>/shell/e2e/**/*.test.ts'] },
  ],
};
