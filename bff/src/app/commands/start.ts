import { ensureBrowserDaily } from '../install-browser';
import { Lifetime } from '../lifetime';
import { openRuntime } from '../runtime';
import type { Settings } from '../settings';
import { startWeb } from '../web';
import { startWorker } from '../worker';

/** Everything in one process, until it is interrupted. */
export async function start(settings: Settings): Promise<void> {
  ensureBrowserDaily(settings.CHROMIUM_PATH, settings.DATA_DIR);
  const lifetime = new Lifetime();
  await lifetime.run(async () => {
    console.error(
      settings.DATABASE_URL
        ? 'Connecting to Postgres…'
        : `Starting Postgres in ${settings.DATA_DIR}…`,
    );
    const runtime = await openRuntime(settings, lifetime);
    const address = await startWeb(runtime);
    await startWorker(runtime, address);
    console.log(`PhishDown is ready at ${address}`);
    await lifetime.interrupted;
  });
}
