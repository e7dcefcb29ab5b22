import { remoteConfig } from '@phishdown/sdk/webpack';

export default remoteConfig({
  name: 'reports',
  configUrl: import.meta.url,
  port: 3103,
  exposes: [
    'TrackingPage',
    'TakedownDialog',
    'EmailUpdatesPage',
    'ReviewPage',
    'KeysPage',
    'WebhooksPage',
  ],
});
