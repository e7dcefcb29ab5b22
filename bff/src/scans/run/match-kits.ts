import type { View } from '../../capture/types';
import { LimitExceeded } from '../../platform/pool/pool';
import type { KitRule, PageKitMatch } from '../../verdict/kits/types';
import { echoedValues } from '../analysis/echoes';
import type { PageSighting } from '../record/documents';
import type { ScanRecords } from '../services';

const NAMED_RULES = 5;
const ALL_SKIPPED = 'The kit rules were skipped, since they ran into the limits of the analysis.';

export interface MatchedView extends View {
  kitMatches?: PageKitMatch[];
  sightings?: PageSighting[];
}

/** Adds each view's matches. A rule that costs too much leaves a note, and the scan is judged without it. */
export function withKitMatches(
  { analysis }: ScanRecords,
  rules: KitRule[],
  views: View[],
): Promise<MatchedView[]> {
  const values = rules.length > 0 ? echoedValues(views) : [];
  return Promise.all(
    views.map(async (view) => {
      if (rules.length === 0 || view.pages.length === 0) return view;
      try {
        const { matches, skipped } = await analysis.run('matchKits', rules, {
          values,
          hops: view.hops,
          exchanges: view.traffic?.exchanges ?? [],
          cookies: view.traffic?.cookies ?? [],
          pages: view.pages.map(({ step, hop, html, frames, content: { text } }) => ({
            step,
            hop,
            html,
            frames,
            text,
          })),
        });
        return { ...view, kitMatches: matches, notes: [...view.notes, ...noteOn(skipped)] };
      } catch (error) {
        if (!(error instanceof LimitExceeded)) throw error;
        return { ...view, notes: [...view.notes, ALL_SKIPPED] };
      }
    }),
  );
}

function noteOn(skipped: string[]): string[] {
  if (skipped.length === 0) return [];
  const more = skipped.length > NAMED_RULES ? ` and ${skipped.length - NAMED_RULES} more` : '';
  return [
    `Kit rules that took too long on this page were skipped: ${skipped.slice(0, NAMED_RULES).join(', ')}${more}.`,
  ];
}
