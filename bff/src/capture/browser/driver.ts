// The program of the child process that drives one browser. A page can flood its driver with
// messages of any size, so the driver has a bounded heap and a life of its own.
import { EventEmitter, once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../limits';
import type { Permission } from '../types';
import { launch, type Browser } from './launch';
import { whyNotStarted } from './problems';
import type { FromDriver, ToDriver, VisitOrder } from './protocol';
import { Tab } from './tab';
import { Usage } from './usage';
import { Visitor } from './visitor';

/** Closing a tab takes the processor, which the other view and the verdict need first. */
const CLOSE_AFTER_MS = 150;

/** The visits under way, by their IDs. */
const visitors = new Map<number, Visitor>();
/** Tabs that wait for their visit, by their proxies' URLs. */
const tabs = new Map<string, Promise<Tab>>();
/** Emits each reply to a visit's question, under the reply's type and the visit's ID. */
const replies = new EventEmitter();

function send(message: FromDriver): void {
  process.send?.(message);
}

function obey(browser: Browser, usage: Usage, order: ToDriver): void {
  if (order.type === 'open-tab') tabs.set(order.proxyUrl, Tab.open(browser, order.proxyUrl));
  else if (order.type === 'visit') void visit(browser, usage, order);
  else if (order.type === 'wrap-up') visitors.get(order.id)?.wrapUp();
  else replies.emit(`${order.type} ${order.id}`, order);
}

async function visit(
  browser: Browser,
  usage: Usage,
  { id, plan, proxyUrl }: VisitOrder,
): Promise<void> {
  const visitor = new Visitor(plan, {
    onProgress: (progress) => send({ type: 'progress', id, ...progress }),
    async askPermission(url) {
      send({ type: 'may-step', id, url });
      const [reply] = (await once(replies, `permission ${id}`)) as [{ permission: Permission }];
      return reply.permission;
    },
    awaitTurn: () =>
      usage.resume(() => {
        send({ type: 'await-turn', id });
        return once(replies, `turn ${id}`);
      }),
  });
  if (visitors.size === 0) usage.reset();
  visitors.set(id, visitor);
  const tab = await (tabs.get(proxyUrl) as Promise<Tab>);
  tabs.delete(proxyUrl);
  const traffic = await visitor.visit(tab, browser.version);
  visitors.delete(id);
  send({ type: 'done', id, trace: visitor.trace, traffic });
  await sleep(CLOSE_AFTER_MS);
  // A tab that will not close would slow the next scan down.
  const stuck = setTimeout(() => process.exit(1), LIMITS.wrapUpMs);
  await tab.close();
  clearTimeout(stuck);
}

// Exiting kills the browser. Ctrl-C is the parent's to handle.
process.on('disconnect', () => process.exit(0));
process.on('SIGINT', () => {});

const [chromium = '', scratch = '', sandbox] = process.argv.slice(2);

try {
  const browser = await launch(chromium, scratch, sandbox !== 'no-sandbox');
  // After the browser is killed. A parent that was killed cannot clear up behind us.
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  void browser.exited.then(() => process.exit(1));
  const usage = new Usage(browser.session, (isIdle) => send({ type: 'usage', isIdle }));
  process.on('message', (order: ToDriver) => obey(browser, usage, order));
  send({ type: 'ready', version: browser.version });
  void usage.watch(() => [...visitors.values()]);
} catch (error) {
  send({ type: 'unavailable', reason: whyNotStarted(error as Error) });
}
