import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { startS3Server, type S3Server } from '../../lab/services/s3';
import type { Lifetime } from '../../src/platform/lifetime';

const PREFIX = 'site';

/** Every connection is broken off, or is left open with no byte passing. */
export type BucketFault = 'gone' | 'silent';

export interface Bucket {
  settings: Record<string, string>;
  setFault(fault: BucketFault | null): void;
  /** Asks the server itself, whatever the fault. */
  read(sha256: string): ReturnType<S3Server['read']>;
}

/** A real S3 server, which the product reaches through a relay that can fail. */
export async function startBucket(lifetime: Lifetime): Promise<Bucket> {
  const s3 = await startS3Server();
  lifetime.onStop(() => s3.close());
  const address = new URL(s3.bucketUrl);
  const sockets = new Set<Socket>();
  let fault: BucketFault | null = null;

  const relay = createServer((near) => {
    if (fault === 'gone') return void near.resetAndDestroy();
    const far = connect(Number(address.port), address.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on('data', (bytes) => fault ?? to.write(bytes)).on('error', () => {});
      from.on('close', () => sockets.delete(from) && to.end());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const setFault = (next: BucketFault | null): void => {
    // A connection that has lost bytes is of no more use.
    if (next !== 'silent') for (const socket of sockets) socket.destroy();
    fault = next;
  };
  lifetime.onStop(() => {
    relay.close();
    setFault('gone');
  });

  const { port } = relay.address() as AddressInfo;
  return {
    settings: {
      ARTIFACT_STORE_URL: `http://127.0.0.1:${port}${address.pathname}/${PREFIX}`,
      AWS_ACCESS_KEY_ID: s3.credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: s3.credentials.secretAccessKey,
    },
    setFault,
    read: (sha256) => s3.read(`${PREFIX}/${sha256}.gz`),
  };
}
