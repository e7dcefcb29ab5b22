import { SCORE_FROM, type Finding } from '@phishdown/contract';
import { BrandCatalogue } from '../brands/catalogue';
import { hitsOn } from './hits';
import { tally } from './tally';

/** The findings of an address with no page. Many honest addresses have a faint one, so those alone give none. */
export function judgeAddress(url: string, catalogue: BrandCatalogue): Finding[] {
  const { score, findings } = tally(hitsOn(url, null, catalogue));
  return score >= SCORE_FROM.suspicious ? findings : [];
}
