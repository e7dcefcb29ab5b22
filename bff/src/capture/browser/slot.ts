import { within } from '../../platform/deadline';
import type { Guard } from '../../platform/egress/guard';
import { openProxy, type GuardedProxy } from '../../platform/egress/proxy';
import { LIMITS } from '../limits';
import type { VisitPlan } from '../profiles';
import type { Ending, Visit } from '../types';
import { startDriver, type BrowserPrograms, type DriverProcess } from './driver-process';
import { followVisit, type VisitControl } from './follow-visit';
import type { ToDriver } from './protocol';

/** After these, a page may still be running, or its messages may still be filling the driver's memory. */
const STRAINING: Ending[] = ['timeout', 'crashed', 'memory'];
/** One for each view of a scan. */
const SPARE_TABS = 2;

interface Driver extends DriverProcess {
  /** The proxies of the tabs that wait for a visit. */
  spares: Promise<GuardedProxy>[];
}

/** One warm browser, used by one scan at a time, and replaced whenever it dies. */
export class BrowserSlot {
  version: string | undefined;
  private driver: Driver | null = null;
  private nextId = 0;
  private retired = false;
  private isStrained = false;

  constructor(private readonly programs: BrowserPrograms) {}

  /** Rejects if the browser cannot be started. */
  async warm(): Promise<Driver> {
    if (this.retired) throw new Error('The browser has been stopped.');
    const driver = (this.driver ??= this.start());
    this.version = await driver.ready.catch((error: unknown) => {
      this.forget(driver);
      throw error;
    });
    return driver;
  }

  /** Opens the next scan's tabs, so that it need not wait for them. */
  openSpareTabs(): void {
    const { driver } = this;
    if (!driver || this.isStrained) return;
    while (driver.spares.length < SPARE_TABS) {
      const spare = openTab(driver);
      // Its failure is met by the visit that takes it.
      spare.catch(() => {});
      driver.spares.push(spare);
    }
  }

  async visit(plan: VisitPlan, guard: Guard, control: VisitControl): Promise<Visit> {
    const driver = await this.warm();
    const proxy = await (driver.spares.shift() ?? openTab(driver));
    try {
      proxy.serve(guard);
      const visit = await followVisit(
        driver,
        { id: this.nextId++, plan, proxyUrl: proxy.url },
        control,
      );
      if (proxy.exhausted()) visit.incidents.add('transfer');
      const wasSilent =
        visit.ending === 'timeout' && visit.hops.every(({ status }) => status === null);
      this.isStrained ||= STRAINING.includes(visit.ending) && !wasSilent;
      return visit;
    } finally {
      await proxy.close();
    }
  }

  /** Between scans, stops a browser that the last one may have left unfit. The next `warm` starts another. */
  async stopIfStrained(): Promise<void> {
    if (!this.isStrained) return;
    this.isStrained = false;
    await this.stop();
  }

  /** Stops the browser for good. */
  async retire(): Promise<void> {
    this.retired = true;
    await this.stop();
  }

  private async stop(): Promise<void> {
    if (!this.driver) return;
    const { child, ended } = this.driver;
    this.driver = null;
    if (child.connected) child.disconnect();
    if (!(await within(2000, ended))) child.kill('SIGKILL');
    await ended;
  }

  private start(): Driver {
    const driver: Driver = { ...startDriver(this.programs), spares: [] };
    void driver.ended.then(() => {
      this.forget(driver);
      return Promise.allSettled(driver.spares.map(async (spare) => (await spare).close()));
    });
    return driver;
  }

  private forget(driver: Driver): void {
    if (this.driver === driver) this.driver = null;
  }
}

/** Opens a tab with a proxy of its own, which lets nothing through until it is given a guard. */
async function openTab({ child }: Driver): Promise<GuardedProxy> {
  const proxy = await openProxy(LIMITS.transferBytes);
  // If the driver has gone, the visit finds that out.
  child.send({ type: 'open-tab', proxyUrl: proxy.url } satisfies ToDriver, () => {});
  return proxy;
}
