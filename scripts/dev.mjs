import { FRONT_ENDS, prepare } from './setup/prepare.mjs';
import { ROOT } from './setup/run.mjs';

await prepare({ pages: false });
const { concurrently } = await import('concurrently');

(await import('dotenv')).config({ quiet: true });
const port = process.env.PORT || '3000';
const manifest = (/** @type {number} */ at) => `http://127.0.0.1:${at}/mf-manifest.json`;

console.log('Open http://127.0.0.1:3100 once the four front ends have compiled.');
const { result } = concurrently(
  [
    { name: 'bff:build', command: 'node bff/build.mjs --watch' },
    {
      name: 'bff',
      command: 'node --enable-source-maps --watch --watch-preserve-output bff/dist/cli.mjs',
      env: {
        PORT: port,
        REMOTE_SCANNER_URL: manifest(3101),
        REMOTE_THREAT_FEED_URL: manifest(3102),
        REMOTE_REPORTS_URL: manifest(3103),
      },
    },
    ...FRONT_ENDS.map((name) => ({
      name,
      command: `npm run dev --workspace @phishdown/${name} -- --env composed`,
      env: { BFF_URL: `http://127.0.0.1:${port}` },
    })),
  ],
  { cwd: ROOT, killOthersOn: ['failure'], prefixColors: ['auto'] },
);
await result.catch(() => (process.exitCode = 1));
