import { embedConfig, remoteConfig } from '@phishdown/sdk/webpack';

const remote = remoteConfig({
  name: 'threatFeed',
  configUrl: import.meta.url,
  port: 3102,
  exposes: ['FeedPage', 'LiveIntelligence', 'SourcesPanel', 'AppealDialog', 'AppealPage', 'Widget'],
});

const embed = embedConfig({
  configUrl: import.meta.url,
  folder: './src/widget',
  publicPath: '/remotes/mfe-threat-feed/',
});

export default (env, argv) => {
  if (argv.mode === 'development') return remote(env, argv);
  // The remote's build empties `dist`, so it goes first.
  return [
    { ...remote(env, argv), name: 'remote' },
    { ...embed, dependencies: ['remote'] },
  ];
};
