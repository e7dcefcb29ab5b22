import { once } from 'node:events';
import { within } from '../../platform/deadline';
import { LIMITS } from '../limits';
import type { VisitPlan } from '../profiles';
import type { VisitedPage } from '../types';
import type { Session } from './devtools';
import { DocumentReader } from './document';
import { Frames } from './frames';
import { GatePasser, type AskPermission } from './gate-passer';
import { Hands } from './hands';
import type { Navigation, Shown } from './navigation';
import { OpenRequests } from './open-requests';
import { PageClock } from './page-clock';
import { PageLog } from './page-log';
import { guarded, Settler } from './settler';

export interface ExplorerHooks {
  onPage(this: void, page: VisitedPage): void;
  askPermission: AskPermission;
}

/** Stays with each document until it has no more to show or leaves, and reports what it showed. */
export class Explorer {
  private readonly clock: PageClock;
  private readonly pages: PageLog;
  private readonly settler: Settler;
  private readonly gates: GatePasser;

  constructor(
    private readonly session: Session,
    private readonly navigation: Navigation,
    private readonly plan: VisitPlan,
    { onPage, askPermission }: ExplorerHooks,
  ) {
    const { profile } = plan;
    const frames = new Frames(session);
    const hands = new Hands(session, profile);
    this.clock = new PageClock(session);
    this.pages = new PageLog(session, this.clock, frames, profile, navigation.trace, onPage);
    this.settler = new Settler(
      navigation,
      this.clock,
      new OpenRequests(session),
      frames,
      this.pages,
    );
    this.gates = new GatePasser(navigation, frames, hands, this.pages, this.settler, askPermission);
  }

  async run(): Promise<void> {
    const { navigation } = this;
    for (let shown = await navigation.nextShown(); shown; shown = await navigation.nextShown()) {
      const { signal } = shown.left;
      try {
        await this.explore(shown);
        navigation.end('settled');
      } catch {
        this.clock.hold();
        // A call can fail a moment before the navigation or crash that caused it is announced.
        if (!signal.aborted) await within(1000, once(signal, 'abort'));
        if (!signal.aborted) navigation.end('timeout');
      }
    }
    if (navigation.trace.ending !== 'timeout') return;
    // A page that has hung may refuse every call. What it showed before that has been sent already.
    await within(LIMITS.wrapUpMs - 2000, this.salvage()).catch(() => {});
  }

  private async explore(shown: Shown): Promise<void> {
    const { signal } = shown.left;
    await this.settler.awaitLoad(shown);
    const document = await guarded(shown, DocumentReader.open(this.session, shown.frameId));
    this.navigation.trace.faviconUrl = await guarded(shown, document.loadFavicon());
    await this.settler.settle(shown, document);
    await guarded(shown, this.pages.picture(signal));
    if (this.plan.locatesLogo)
      this.navigation.trace.logoBox = await guarded(shown, document.logoBox());
    await this.gates.pass(shown, document);
    await guarded(shown, this.pages.takePictureSheet(document, signal));
    await guarded(shown, this.navigation.awaitLeaving());
  }

  /** Breaks a script's endless loop, to see what it left on the page. */
  private async salvage(): Promise<void> {
    const { shown, trace } = this.navigation;
    if (shown?.hop !== trace.hops.length - 1) return;
    await this.session.send('Emulation.setScriptExecutionDisabled', { value: true });
    // The call fails if a termination is already under way, which serves as well.
    await within(500, this.session.send('Runtime.terminateExecution')).catch(() => {});
    // With no script running, the termination falls on the next evaluation instead.
    await this.session.send('Runtime.evaluate', { expression: '(() => {})()' }).catch(() => {});
    await this.pages.look(shown.hop, await DocumentReader.open(this.session, shown.frameId));
    await this.pages.picture();
  }
}
