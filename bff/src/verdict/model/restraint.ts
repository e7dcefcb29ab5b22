import { SCORE_FROM } from '@phishdown/contract';
import { namesOwnSite } from '../brand/page-claim';
import type { Subject } from '../subject';

const DEMO =
  /\b(?:demo|sample|test|practice) (?:account|credentials|log ?in|user(?:name)?|password)|\b(?:use|username|user|password):? (?:demo|test|admin|guest)\b/i;
const SINGLE_SIGN_ON =
  /(?:continue|(?:sign|log) ?in) with (?:your )?(?:google|apple|github|microsoft|sso)\b/i;
const FEWEST_CHARS = 10;

export interface Scores {
  rules: number;
  url: number;
  page: number;
}

/**
 * The most that the model may make of a page. It learned from few small honest sites, and takes
 * thinness for guilt; where the page was read and no rule objects, it needs the address on its side.
 */
export function ceilingFor(subject: Subject, scores: Scores): number {
  const { address, page, secrets, isStockLogin } = subject;
  if (!page) return 100;
  if (scores.rules < SCORE_FROM.suspicious) {
    const isOpen =
      !address.shared &&
      (isStockLogin ||
        SINGLE_SIGN_ON.test(page.text.slice(0, 3000)) ||
        namesOwnSite([page.title, ...page.headings.slice(0, 2)], address));
    if (isOpen && scores.url < SCORE_FROM.high) return 0;
    const isPlain = page.text.length >= FEWEST_CHARS && !(address.shared && secrets.length > 0);
    if (isPlain && scores.url < SCORE_FROM.suspicious && scores.page < SCORE_FROM.critical)
      return 0;
  }
  // A login form that prints its own password is somebody's exercise.
  const isExercise =
    scores.rules < SCORE_FROM.medium && secrets.length > 0 && DEMO.test(page.text.slice(0, 3000));
  if (isExercise) return SCORE_FROM.medium - 1;
  // A critical score can list a site and send notices, which a likeness alone must not do.
  return scores.rules < SCORE_FROM.suspicious ? SCORE_FROM.critical - 1 : 100;
}
