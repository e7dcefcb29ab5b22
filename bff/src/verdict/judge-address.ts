import { SCORE_FROM, type Finding } from '@phishdown/contract';
import { BrandCatalogue } from '../brands/catalogue';
import { hitsOn } from './hits';
import { tally } from './tally';

/** The findings of an address with no page. One honest address in twenty scores as suspicious, so it takes more. */
export function judgeAddress(url: string, catalogue: BrandCatalogue): Finding[] {
  const { score, findings } = tally(hitsOn(url, null, catalogue));
  return score >= SCORE_FROM.medium ? findings : [];
}
