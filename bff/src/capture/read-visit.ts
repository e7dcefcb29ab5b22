import { within } from '../platform/deadline';
import { LimitExceeded } from '../platform/pool/pool';
import type { CaptureContext } from './context';
import { LIMITS } from './limits';
import { hasControls } from './page/obstacles';
import { scriptsAt } from './traffic';
import type { CapturedPage, ParsedPage, ParseResult, TakenStep, Visit, VisitedPage } from './types';

export interface ReadVisit {
  pages: ParsedPage[];
  steps: TakenStep[];
}

/** Parses the pages that are worth judging. A visit whose pages break the parser's limits has none, and its ending says so. */
export async function readVisit(visit: Visit, context: CaptureContext): Promise<ReadVisit> {
  const isGate = ({ id }: { id: number }): boolean =>
    visit.steps.some(({ pageId }) => pageId === id);
  const shown = visit.pages.filter((page, at, all) => {
    const [before, after] = [all[at - 1], all[at + 1]];
    if (isGate(page) || page.isReplaced || !after) return true;
    // A step that leads to another hop leaves a copy of its gate behind.
    const isCopy = before && isGate(before) && before.html === page.html;
    return after.hop !== page.hop && !isCopy;
  });
  const parsed = await parse(shown, visit, context);

  // A scam may forward to the real bank after a while, so a usable page counts wherever it stood.
  const others = parsed
    .filter((page) => !isGate(page) && (page === parsed.at(-1) || hasControls(page.content)))
    .slice(-LIMITS.pages);
  const kept = parsed.filter((page) => isGate(page) || others.includes(page));
  return {
    pages: kept.map(({ id: _id, ...page }, step) => ({ ...page, step })),
    steps: kept.flatMap(({ id, hop }, step) =>
      visit.steps
        .filter(({ pageId }) => pageId === id)
        .map(({ action, label }) => ({ action, label, step, hop })),
    ),
  };
}

async function parse(
  shown: VisitedPage[],
  visit: Visit,
  context: CaptureContext,
): Promise<(CapturedPage & ParseResult & { id: number })[]> {
  if (shown.length === 0 || visit.ending === 'too_complex') return [];
  try {
    const pages = await Promise.all(
      shown.map(async ({ sheet, isReplaced: _isReplaced, ...page }) => ({
        ...page,
        scripts: scriptsAt(page.hop, visit.traffic),
        pictures: sheet && (await picturesIn(sheet, visit, context)),
      })),
    );
    const readings = await context.parsePages(
      pages.map(({ screenshot: _screenshot, ...page }) => ({
        ...page,
        url: visit.hops[page.hop]?.url ?? '',
      })),
    );
    return pages.map((page, at) => ({ ...page, ...(readings[at] as ParseResult) }));
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    visit.ending = 'too_complex';
    return [];
  }
}

/** Pictures that cannot be read in time leave the rest of the page to be judged, and never to be cleared. */
async function picturesIn(
  sheet: NonNullable<VisitedPage['sheet']>,
  { incidents }: Visit,
  { readPictures, time }: CaptureContext,
): Promise<CapturedPage['pictures']> {
  const reading = await within(time.leftMs + LIMITS.picturesMs, readPictures(sheet)).catch(
    (error: unknown) => {
      if (!(error instanceof LimitExceeded)) throw error;
    },
  );
  if (!reading) incidents.add('pictures');
  return reading ?? null;
}
