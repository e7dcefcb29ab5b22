import { remoteConfig } from '@phishdown/sdk/webpack';

export default remoteConfig({
  name: 'scanner',
  configUrl: import.meta.url,
  port: 3101,
  exposes: [
    'ScanForm',
    'HomeTools',
    'LoadingPage',
    'ResultsPage',
    'BatchPage',
    'BatchesPage',
    'SearchPage',
    'HostPage',
  ],
});
