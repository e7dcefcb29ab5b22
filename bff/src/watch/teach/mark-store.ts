// The only module that writes `brand_marks`. Each page has its own rows, so one logo may have several.
import { storableJson, type BrandMarkRow, type Database } from '@phishdown/db';
import { likenessOf } from '../../pictures/likeness/compare';
import type { Mark } from '../../pictures/likeness/types';
import { sha256Of } from '../../platform/sha256';

type Printed = Pick<Mark, 'kind' | 'print'>;

function isSameMark(a: Printed, b: Printed): boolean {
  return a.kind === b.kind && likenessOf(a.print, b.print) > 0;
}

/** Uploaded logos come first. */
export function marksOf(db: Database, brandId: number): Promise<BrandMarkRow[]> {
  return db('brand_marks')
    .where({ brand_id: brandId, is_forgotten: false })
    .orderByRaw('page_id is not null, id');
}

export async function distinctMarksOf(db: Database, brandId: number): Promise<BrandMarkRow[]> {
  return (await marksOf(db, brandId)).filter(
    (mark, at, all) => !all.slice(0, at).some((earlier) => isSameMark(earlier, mark)),
  );
}

export async function addMark(
  trx: Database,
  brandId: number,
  pageId: number | null,
  { kind, png, print, emblems }: Mark,
): Promise<void> {
  await trx('brand_marks').insert({
    brand_id: brandId,
    page_id: pageId,
    kind,
    image_sha256: sha256Of(Buffer.from(png)),
    print: storableJson(print),
    emblems: storableJson(emblems),
  });
}

export async function replacePageMarks(
  trx: Database,
  brandId: number,
  pageId: number,
  marks: Mark[],
): Promise<void> {
  await trx('brand_marks').where({ page_id: pageId, is_forgotten: false }).delete();
  const forgotten = await trx('brand_marks').where({ brand_id: brandId, is_forgotten: true });
  for (const mark of marks)
    if (!forgotten.some((wrong) => isSameMark(wrong, mark)))
      await addMark(trx, brandId, pageId, mark);
}

export async function forgetMarks(trx: Database, brandId: number, ids: number[]): Promise<void> {
  const marks = await marksOf(trx, brandId);
  const named = marks.filter(({ id }) => ids.includes(id));
  const wrong = marks.filter((mark) =>
    named.some((each) => each === mark || isSameMark(each, mark)),
  );
  await trx('brand_marks')
    .whereIn(
      'id',
      wrong.map(({ id }) => id),
    )
    .update({ is_forgotten: true });
}
