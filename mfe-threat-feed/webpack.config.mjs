import { remoteConfig } from '@phishdown/sdk/webpack';

export default remoteConfig({
  name: 'threatFeed',
  configUrl: import.meta.url,
  port: 3102,
  exposes: [
    'FeedPage',
    'LiveIntelligence',
    'SourcesPanel',
    'AppealDialog',
    'AppealPage',
    'BrandsPage',
    'BrandPage',
    'CampaignsPage',
    'CampaignPage',
    'Widget',
  ],
  embed: { folder: './src/widget', publicPath: '/remotes/mfe-threat-feed/' },
});
