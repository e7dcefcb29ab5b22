import { GATE_CAUSES, SCORE_FROM } from '@phishdown/contract';
import { BrandCatalogue } from '../brands/catalogue';
import type { ParsedView } from '../capture/types';
import { hitsOn, hitsOnGate, hitsOnPlaceholder } from './hits';
import { kitHits } from './kits/kit-hits';
import type { PageKitMatch } from './kits/types';
import type { RuleHit } from './rule';
import { areOnOneDomain, asksForSecrets, type ScoredPage } from './scored-page';
import { tally } from './tally';

type MatchedView = ParsedView & { kitMatches?: PageKitMatch[] };

export interface ScoredViews {
  /** The page that decides the verdict. */
  judged: ScoredPage;
  /** One page for each view, in order. `judged` is one of them. */
  perView: ScoredPage[];
}

/** Scores each view's pages, and picks the one to judge. The first view wins unless another shows more. */
export function scoreViews(views: MatchedView[], catalogue: BrandCatalogue): ScoredViews {
  const perView = views.map((view, viewIndex) => worstPageOf(view, viewIndex, catalogue));
  return { perView, judged: perView.reduce((kept, next) => (displaces(next, kept) ? next : kept)) };
}

/** The last page, unless an earlier one is worse. */
function worstPageOf(view: MatchedView, viewIndex: number, catalogue: BrandCatalogue): ScoredPage {
  const lastHop = view.hops.length - 1;
  const endsWithPage = view.pages.at(-1)?.hop === lastHop;
  return [...view.pages, ...(endsWithPage ? [] : [{ step: null, hop: lastHop, content: null }])]
    .map(({ step, hop, content: page }) => {
      const url = view.hops[hop]?.url ?? '';

      const kitMatches = view.kitMatches?.filter((match) => match.step === step) ?? [];
      const hits = [
        ...hitsOnStep(view, { url, step, hop, page }, catalogue),
        ...kitHits(url, page, kitMatches, catalogue),
      ];
      return { view, viewIndex, hop, step, url, page, kitMatches, hits, score: tally(hits).score };
    })
    .reduceRight((worst, earlier) => (isWorse(earlier, worst, view) ? earlier : worst));
}

function hitsOnStep(
  view: ParsedView,
  at: Pick<ScoredPage, 'url' | 'step' | 'hop' | 'page'>,
  catalogue: BrandCatalogue,
): RuleHit[] {
  const { url, page, step } = at;
  if (page && isGate(view, at)) return hitsOnGate(url, page, catalogue);
  const isPlaceholder = view.unseen?.code === 'placeholder' && step === view.pages.at(-1)?.step;
  return page && isPlaceholder
    ? hitsOnPlaceholder(url, page, catalogue)
    : hitsOn(url, page, catalogue);
}

/** A gate only leads on, so a scam that was reached through it is the page to name. */
function isWorse(earlier: ScoredPage, later: ScoredPage, view: ParsedView): boolean {
  const isReachedScam = later.page !== null && later.score >= SCORE_FROM.critical;
  return earlier.score > later.score && !(isReachedScam && isGate(view, earlier));
}

/** A gate may change after its step, to say "Checking…", before the visit goes on. */
function isGate(
  { pages, steps, unseen }: ParsedView,
  { step, hop, page }: Pick<ScoredPage, 'step' | 'hop' | 'page'>,
): boolean {
  if (asksForSecrets({ page })) return false;
  if (step === pages.at(-1)?.step && GATE_CAUSES.includes(unseen?.code ?? '')) return true;
  const isLeft = step !== pages.at(-1)?.step || steps.some((taken) => taken.step === step);
  return isLeft && steps.some((taken) => taken.hop === hop);
}

function displaces(other: ScoredPage, chosen: ScoredPage): boolean {
  if (isBad(other, chosen) && other.score > chosen.score) return true;
  const { unseen } = chosen.view;
  // A file is what that visitor really gets, so it is what the report describes.
  if (!unseen || unseen.code === 'download' || isBad(chosen, other)) return false;
  return !other.view.unseen;
}

/** An error page or a bot check is scored mostly on its address, so a real page is the better guide. */
function isBad(scored: ScoredPage, rival: ScoredPage): boolean {
  if (!scored.view.unseen || rival.view.unseen || asksForSecrets(scored))
    return scored.score >= SCORE_FROM.suspicious;
  return scored.score >= SCORE_FROM.high && !areOnOneDomain(scored, rival);
}
