import { REFERRER_URLS, type VisitPlan } from '../profiles';
import { emptyTrace } from '../trace';
import type { Traffic } from '../traffic';
import { requestCounter, watchConduct } from './conduct';
import { Disguise } from './disguise';
import { Explorer } from './explorer';
import type { AskPermission } from './gate-passer';
import { Navigation } from './navigation';
import type { VisitProgress } from './protocol';
import { watchForPushedFile } from './pushed-file';
import { Recorder } from './recorder';
import type { Tab } from './tab';
import { prepareWorkers } from './workers';

export interface VisitorHooks {
  askPermission: AskPermission;
  onProgress(this: void, progress: VisitProgress): void;
  /** Resolves once the processor has room for the page that has just answered. */
  awaitTurn(this: void): Promise<void>;
}

/** Makes one visit. */
export class Visitor {
  readonly trace = emptyTrace();
  private navigation: Navigation | null = null;
  private isOverdue = false;

  constructor(
    private readonly plan: VisitPlan,
    private readonly hooks: VisitorHooks,
  ) {}

  /** Whether it has asked for a page, and has been shown none. */
  get isUnanswered(): boolean {
    return this.navigation?.isUnanswered ?? false;
  }

  /** The caller closes the tab, so that the result need not wait for that. */
  async visit(tab: Tab, version: string): Promise<Traffic> {
    const { plan, trace } = this;
    const { askPermission, onProgress, awaitTurn } = this.hooks;
    const { session } = tab;
    const disguise = new Disguise(plan.profile, version);
    const navigation = new Navigation(tab, trace, {
      onAnswer: () => onProgress({ trace }),
      awaitTurn,
    });
    this.navigation = navigation;
    const explorer = new Explorer(session, navigation, plan, {
      askPermission,
      onPage: (page) => onProgress({ trace, page }),
    });
    const recorder = new Recorder(trace, requestCounter(session, trace));
    const awaitPushedFile = watchForPushedFile(tab, trace);
    await Promise.all([
      navigation.watch(),
      disguise.page(session),
      watchConduct(tab, trace, recorder),
      recorder.listenTo(session),
      prepareWorkers(session, (worker, type) =>
        Promise.all([disguise.worker(worker, type), recorder.listenTo(worker)]),
      ),
    ]);

    if (this.isOverdue) navigation.end('timeout');
    else navigation.start(plan.url, REFERRER_URLS[plan.referrer]);
    await explorer.run();
    const traffic = await recorder.finish(tab);
    await awaitPushedFile();
    return traffic;
  }

  /** Ends the visit with what it has seen so far. */
  wrapUp(): void {
    this.isOverdue = true;
    this.navigation?.end('timeout');
  }
}
