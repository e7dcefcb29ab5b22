import type { Browser, BrowserContext } from 'playwright-core';
import { LIMITS } from '../limits';
import { REFERRER_URLS } from '../profiles';
import { emptyTrace } from '../trace';
import { requestCounter, watchConduct } from './conduct';
import { Disguise } from './disguise';
import { Explorer } from './explorer';
import type { AskPermission } from './gate-passer';
import { Navigation } from './navigation';
import type { VisitOrder, VisitProgress } from './protocol';
import { watchForPushedFile } from './pushed-file';
import { Recorder } from './recorder';
import { takeOverWorkers } from './take-over-workers';
import { prepareWorkers } from './workers';

/** Visits in a fresh context. The caller closes that, so that the result need not wait for it. */
export async function visit(
  browser: Browser,
  { plan, proxyUrl, deadline }: VisitOrder,
  askPermission: AskPermission,
  onProgress: (progress: VisitProgress, done: boolean) => void,
): Promise<BrowserContext> {
  const disguise = new Disguise(plan.profile, browser.version());
  const context = await browser.newContext({
    ...disguise.contextOptions(),
    proxy: { server: proxyUrl, bypass: '<-loopback>' },
    ignoreHTTPSErrors: true,
  });
  const tab = await context.newPage();
  const session = await context.newCDPSession(tab);
  const trace = emptyTrace();
  const navigation = new Navigation(tab, session, trace, () => onProgress({ trace }, false));
  const explorer = new Explorer(session, navigation, plan, {
    askPermission,
    onPage: (page) => onProgress({ trace, page }, false),
  });
  const recorder = new Recorder(trace, requestCounter(session, trace));
  const awaitPushedFile = watchForPushedFile(tab, trace);
  watchConduct(tab, trace, recorder);
  await Promise.all([
    navigation.watch(),
    disguise.page(session),
    takeOverWorkers(tab),
    recorder.listenTo(session),
    prepareWorkers(session, (worker, type) =>
      Promise.all([disguise.worker(worker, type), recorder.listenTo(worker)]),
    ),
  ]);

  const overdue = setTimeout(
    () => navigation.end('timeout'),
    deadline - LIMITS.wrapUpMs - Date.now(),
  );
  navigation.start(plan.url, REFERRER_URLS[plan.referrer]);
  await explorer.run();
  clearTimeout(overdue);
  const traffic = await recorder.finish(context);
  await awaitPushedFile();
  onProgress({ trace, traffic }, true);
  return context;
}
