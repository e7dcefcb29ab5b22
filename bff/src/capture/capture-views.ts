import { within } from '../platform/deadline';
import { captureView, SHORTEST_RETRY_MS, type CaptureContext } from './capture-view';
import { LIMITS } from './limits';
import { oppositeOf, type VisitPlan } from './profiles';
import type { Hop, View } from './types';

/**
 * Visits the target as the chosen visitor and as its opposite, side by side in one browser. The
 * chosen view comes first. `onPage` hears of each address that answers with more than a redirect.
 */
export async function captureViews(
  plan: VisitPlan,
  context: CaptureContext,
  onPage: (url: string) => void,
): Promise<View[]> {
  let release = (): void => {};
  const headStart = new Promise<void>((resolve) => (release = resolve));
  const onAnswer = ({ url, status }: Hop): void => {
    if (status === null || (status >= 300 && status < 400)) return;
    onPage(url);
    release();
  };

  let isShared = false;
  const chosen = captureView(plan, {
    ...context,
    onAnswer,
    // A crash may be no fault of this page's, and the memory may have gone to the other view.
    mayRetry: (ending) => ending === 'crashed' || (ending === 'memory' && isShared),
  }).finally(release);

  const impatience = new AbortController();
  // A link that works only once must be spent on the chosen view.
  const second = within(LIMITS.headStartMs, headStart)
    .then(() => {
      isShared = true;
      const control = { onAnswer, cutShort: impatience.signal, mayRetry: () => false };
      return captureView(oppositeOf(plan), { ...context, ...control });
    })
    .catch(() => null);

  let view: View;
  try {
    view = await chosen;
    await within(view.unseen ? LIMITS.captureMs : LIMITS.secondViewGraceMs, second);
  } finally {
    impatience.abort();
    // The browser goes back to the pool only when both have left it.
    await second;
  }
  const other = await second;
  return other ? [view, other] : [view];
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
  const hasTime = context.deadline - Date.now() > SHORTEST_RETRY_MS;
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
