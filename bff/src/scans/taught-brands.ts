import type { Database } from '@phishdown/db';
import { brandsAsOf, currentVersion, type TaughtBrands } from '../brands/taught/versions';
import type { Appearance } from '../pictures/likeness/types';

export interface TaughtCatalogue {
  taught: TaughtBrands;
  appearances: Appearance[];
}

/** Gives a function that reads the team's own brands as they are now, or null if there is none. It reads each version once. */
export function openTaughtBrands(db: Database): () => Promise<TaughtCatalogue | null> {
  let copy: { version?: number; catalogue: TaughtCatalogue | null } = { catalogue: null };
  return async () => {
    const version = await currentVersion(db);
    if (version === copy.version) return copy.catalogue;
    const taught = await brandsAsOf(db, version);
    const catalogue = taught?.brands.length
      ? { taught, appearances: await appearancesOf(db, taught) }
      : null;
    copy = { version, catalogue };
    return catalogue;
  };
}

async function appearancesOf(db: Database, { brands }: TaughtBrands): Promise<Appearance[]> {
  const marks = await db('brand_marks')
    .where({ is_forgotten: false })
    .select('brand_id', 'kind', 'print', 'emblems');
  const pages = await db('brand_pages').select('brand_id', 'looks');
  return brands
    .map(({ ownId }) => ({
      ownId,
      marks: marks.filter(({ brand_id }) => brand_id === ownId),
      looks: pages.filter(({ brand_id }) => brand_id === ownId).flatMap(({ looks }) => looks),
    }))
    .filter((brand) => brand.marks.length + brand.looks.length > 0);
}
