// The only module that writes `own_brands`.
import { storableJson, storableText, type Database, type OwnBrandRow } from '@phishdown/db';
import { HttpProblem } from '../../platform/http/problem';

type BrandFields = Pick<OwnBrandRow, 'name' | 'names' | 'domains'>;

export function listBrands(db: Database): Promise<OwnBrandRow[]> {
  return db('own_brands').orderByRaw('lower(name), id');
}

export function findBrand(db: Database, id: number): Promise<OwnBrandRow | undefined> {
  return db('own_brands').where({ id }).first();
}

export async function requireBrand(db: Database, id: number): Promise<OwnBrandRow> {
  const brand = await findBrand(db, id);
  if (!brand) throw new HttpProblem(404, 'brand_not_found', 'There is no such brand.');
  return brand;
}

export async function insertBrand(
  trx: Database,
  { name, names, domains }: BrandFields,
): Promise<OwnBrandRow> {
  const [row] = await trx('own_brands')
    .insert({ name: storableText(name), names: storableJson(names), domains })
    .returning('*');
  return row as OwnBrandRow;
}

export async function updateBrand(
  trx: Database,
  id: number,
  { name, names, domains }: BrandFields,
): Promise<void> {
  await trx('own_brands')
    .where({ id })
    .update({ name: storableText(name), names: storableJson(names), domains });
}

export async function deleteBrand(trx: Database, id: number): Promise<void> {
  await trx('own_brands').where({ id }).delete();
}
