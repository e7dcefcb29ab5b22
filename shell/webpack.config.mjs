import { shellConfig } from '@phishdown/sdk/webpack';

export default shellConfig({
  configUrl: import.meta.url,
  port: 3100,
  provide: { 'react-router-dom': './src/remotes/shared-router.ts' },
  widgetServer: 'http://127.0.0.1:3102',
});
