// The only module that writes `brand_catalogues`: the team's own brands, as they were after each change.
import { storableJson, type BrandCatalogueRow, type Database } from '@phishdown/db';
import { suffixesOf } from '../../urls/host';

export type TaughtBrands = Pick<BrandCatalogueRow, 'version' | 'brands'>;

/** Call it in the transaction that changed a brand. Gives the new version. */
export async function publishCatalogue(trx: Database): Promise<number> {
  const rows = await trx('own_brands').orderBy('id');
  const pages = await trx('brand_pages').select('brand_id', 'credits');
  const brands = rows.map(({ id, name, names, domains }) => ({
    ownId: id,
    name,
    names,
    domains,
    credits: pages.flatMap(({ brand_id, credits }) => (brand_id === id ? credits : [])),
  }));
  const [made] = await trx('brand_catalogues')
    .insert({ brands: storableJson(brands) })
    .returning('version');
  return (made as { version: number }).version;
}

/** Undefined until the first brand is taught. */
export async function currentVersion(db: Database): Promise<number | undefined> {
  return (await db('brand_catalogues').orderBy('version', 'desc').first('version'))?.version;
}

export async function brandsAsOf(db: Database, version?: number): Promise<TaughtBrands | null> {
  if (version === undefined) return null;
  return (await db('brand_catalogues').where({ version }).first('version', 'brands')) ?? null;
}

/** The name of the taught brand that runs this host. */
export async function taughtOwnerOf(db: Database, hostname: string): Promise<string | undefined> {
  const owner = await db('own_brands')
    .whereRaw('domains && ?::text[]', [suffixesOf(hostname)])
    .first('name');
  return owner?.name;
}
