import { within } from '../platform/deadline';
import { LimitExceeded } from '../platform/pool/pool';
import { captureView, SHORTEST_RETRY_MS, type ViewContext } from './capture-view';
import type { CaptureContext } from './context';
import { mayDifferOnIphones, probeAsIphone } from './iphone';
import { LIMITS } from './limits';
import { IPHONE, oppositeOf, type VisitPlan } from './profiles';
import type { Hop, View } from './types';

/**
 * Visits the target as the chosen visitor and as its opposite, side by side in one browser. The
 * chosen view comes first, and an iPhone's last if it needs one. `onPage` hears of each address that answers with
 * more than a redirect.
 */
export async function captureViews(
  plan: VisitPlan,
  context: CaptureContext,
  onPage: (url: string) => void,
): Promise<View[]> {
  /** Starts a view. `turn` settles once the next visitor may follow, since a link may work only once. */
  const start = (
    visitor: VisitPlan,
    mayRetry: ViewContext['mayRetry'],
  ): { view: Promise<View>; turn: Promise<unknown> } => {
    let release = (): void => {};
    const answered = new Promise<void>((resolve) => (release = resolve));
    const onAnswer = ({ url, status }: Hop): void => {
      if (status === null || (status >= 300 && status < 400)) return;
      onPage(url);
      release();
    };
    const view = captureView(visitor, { ...context, onAnswer, mayRetry }).finally(release);
    // Its failure is met later, with the others'.
    view.catch(() => {});
    return { view, turn: within(LIMITS.headStartMs, answered) };
  };

  // A crash may be no fault of this page's, and the memory may have gone to the other view.
  let isShared = false;
  const chosen = start(plan, (ending) => ending === 'crashed' || (ending === 'memory' && isShared));
  await chosen.turn;
  isShared = true;
  const opposite = oppositeOf(plan);
  const second = start(opposite, (ending) => ending === 'crashed');
  await second.turn;

  const phone = plan.profile.device === 'mobile' ? plan : opposite;
  const asIphone = { ...phone, profile: IPHONE };
  const visits = [
    chosen.view,
    second.view,
    context.slot && probeAsIphone(asIphone, context),
  ] as const;
  // The browser goes back to the pool only when all have left it.
  await Promise.allSettled(visits.filter((visit) => visit !== null));
  const [first, other, probe] = [await visits[0], await visits[1], await visits[2]];
  const views = [first, other];
  const hasTime = context.time.leftMs > LIMITS.wrapUpMs;
  if (!probe || (!hasTime && views.some(({ unseen }) => unseen))) return views;
  // An answer that is too complex to compare is left to the view, which says so.
  const mayDiffer = await mayDifferOnIphones(views, probe, context.parsePages).catch(
    (error: unknown) => {
      if (error instanceof LimitExceeded) return true;
      throw error;
    },
  );
  if (mayDiffer) return [...views, await start(asIphone, () => false).view];
  return views.map((view) =>
    view.device === 'mobile' ? { ...view, sameFor: [IPHONE.name] } : view,
  );
}

/** For an address typed without a scheme: as in a browser, plain HTTP is tried where HTTPS fails. */
export async function captureOverEitherScheme(
  plan: VisitPlan,
  context: CaptureContext,
  onPage: (url: string) => void,
): Promise<View[]> {
  const neverAnswered = (views: View[]): boolean =>
    views.every(({ unseen, hops }) => unseen?.code === 'unreachable' && hops.length === 1);
  const secure = await captureViews(plan, context, onPage);
  const url = plan.url.replace(/^https:/, 'http:');
  const hasTime = context.time.leftMs > SHORTEST_RETRY_MS;
  if (url === plan.url || !neverAnswered(secure) || !hasTime) return secure;
  const plain = await captureViews({ ...plan, url }, context, onPage);
  if (neverAnswered(plain)) return secure;
  return plain.map((view) => ({
    ...view,
    notes: [
      'The site does not answer over HTTPS, so it was opened over plain HTTP.',
      ...view.notes,
    ],
  }));
}
