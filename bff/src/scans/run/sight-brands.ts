import type { Appearance } from '../../pictures/likeness/types';
import { LimitExceeded } from '../../platform/pool/pool';
import type { ScanRecords } from '../services';
import type { MatchedView } from './match-kits';

const SKIPPED =
  "The page was not compared with the team's logos, since that ran into the limits of the analysis.";

/** Adds what each view's pages show of the taught brands' pictures. */
export function withSightings(
  { analysis }: ScanRecords,
  brands: Appearance[],
  views: MatchedView[],
): Promise<MatchedView[]> {
  return Promise.all(
    views.map(async (view) => {
      if (brands.length === 0) return view;
      const served = view.traffic?.exchanges.findLast(({ body }) => body instanceof Uint8Array);
      try {
        const sightings = [];
        for (const { step, hop, html, screenshot } of view.pages) {
          const favicon = served?.hop === hop ? (served.body as Uint8Array) : null;
          const seen = await analysis.run('sightBrands', { html, screenshot, favicon }, brands);
          sightings.push(...seen.map((sighting) => ({ ...sighting, step })));
        }
        return { ...view, sightings };
      } catch (error) {
        if (!(error instanceof LimitExceeded)) throw error;
        return { ...view, notes: [...view.notes, SKIPPED] };
      }
    }),
  );
}
