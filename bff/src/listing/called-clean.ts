import type { Database } from '@phishdown/db';
import { placesOf } from './page-target';

/** Those of these addresses on which the narrowest verdict of an analyst's is "clean". */
export async function calledClean(db: Database, urls: string[]): Promise<string[]> {
  const places = urls.map(placesOf);
  const rulings = await db('list_rulings')
    .whereRaw('place = any(?)', [places.flat()])
    .select('place', 'is_clean');
  const isClean = new Map(rulings.map(({ place, is_clean }) => [place, is_clean]));
  return urls.filter((_url, at) => {
    const [page, site] = places[at] as [string, string];
    return isClean.get(page) ?? isClean.get(site);
  });
}
