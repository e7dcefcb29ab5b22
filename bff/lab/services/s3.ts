import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import getPort from 'get-port';

const CREDENTIALS = { accessKeyId: 'lab-key', secretAccessKey: 'lab/secret+of+no+account' };
const SERVERS = ['master', 'volume', 'filer', 's3'];

const START_MS = 180_000;

export const NO_S3_SERVER = 'SeaweedFS was not found. Install it, and put `weed` on the PATH.';

export interface S3Server {
  bucketUrl: string;
  credentials: typeof CREDENTIALS;
  /** An object's bytes, or null if there is none. */
  read(key: string): Promise<Buffer | null>;
  keysUnder(prefix: string): Promise<string[]>;
  close(): Promise<void>;
}

export function hasS3Server(): boolean {
  return spawnSync('which', ['weed']).status === 0;
}

/** Starts SeaweedFS, a real S3 server, on loopback with one empty bucket. Its `weed` must be on the PATH. */
export async function startS3Server(): Promise<S3Server> {
  if (!hasS3Server()) throw new Error(NO_S3_SERVER);
  const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-s3-'));
  const ports: Record<string, number> = {};
  for (const name of SERVERS.flatMap((server) => [`${server}.port`, `${server}.port.grpc`]))
    ports[name] = await getPort({ host: '127.0.0.1' });
  const child = spawn(
    'weed',
    [
      ...[
        'server',
        '-s3',
        `-dir=${folder}`,
        '-ip=127.0.0.1',
        '-ip.bind=127.0.0.1',
        '-s3.ip.bind=127.0.0.1',
      ],
      ...[
        '-master.telemetry=false',
        '-s3.port.iceberg=0',
        '-master.volumeSizeLimitMB=64',
        '-volume.minFreeSpace=0',
      ],
      ...Object.entries(ports).map(([name, port]) => `-${name}=${port}`),
    ],
    {
      cwd: folder,
      stdio: 'ignore',
      env: {
        PATH: process.env.PATH,
        AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
        AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
      },
    },
  );
  const exited = once(child, 'exit');
  const close = async (): Promise<void> => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  };

  const bucketUrl = `http://127.0.0.1:${ports['s3.port']}/artifacts`;
  const client = new AwsClient({ ...CREDENTIALS, service: 's3', retries: 0 });
  const giveUpAt = Date.now() + START_MS;
  // A new server takes one write at once, and holds the next for some 15 seconds while it makes its volumes.
  for (const key of ['', '/warm-up/first', '/warm-up/second']) {
    const init = { method: 'PUT', body: key };
    while (!(await client.fetch(bucketUrl + key, init).catch(() => null))?.ok) {
      if (Date.now() > giveUpAt) {
        await close();
        throw new Error('SeaweedFS did not start.');
      }
      await sleep(200);
    }
  }

  return {
    bucketUrl,
    credentials: CREDENTIALS,
    async read(key) {
      const response = await client.fetch(`${bucketUrl}/${key}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      if (response.status === 404) return null;
      if (!response.ok) throw new Error(`The S3 server answered ${response.status}.`);
      return bytes;
    },
    async keysUnder(prefix) {
      const listing = await (
        await client.fetch(`${bucketUrl}?list-type=2&prefix=${prefix}/`)
      ).text();
      return [...listing.matchAll(/<Key>([^<]+)/g)].map(([, key = '']) => key);
    },
    close,
  };
}
