// Postgres cannot estimate how many entries pass the feed's conditions. When it guesses one, it compares every entry
// with every change. So the true number of changes chooses the kind of plan, and the statistics do not.
import type { Database } from '@phishdown/db';

const FEW_CHANGES = 100;

/** The condition that this column holds a target of the temporary table `changed`. */
export type IsChanged = (column: string) => string;

/** An array goes straight to the column's index. */
const amongFew: IsChanged = (column) => `${column} = any(array(select target from changed))`;
const amongMany: IsChanged = (column) => `${column} in (select target from changed)`;

/** Runs statements that look up a few changes one by one, or that read each table once for many. */
export async function plannedForChanges<Result>(
  trx: Database,
  work: (isChanged: IsChanged) => Promise<Result>,
): Promise<Result> {
  const { rowCount } = await trx.raw<{ rowCount: number }>(
    `select from changed offset ${FEW_CHANGES} limit 1`,
  );
  return rowCount === 0
    ? withPlansOff(trx, 'enable_seqscan', () => work(amongFew))
    : plannedForBulk(trx, () => work(amongMany));
}

/** Allows only hash and merge joins, which are never quadratic. Each join in `work` must be on equal values. */
export function plannedForBulk<Result>(
  trx: Database,
  work: () => Promise<Result>,
): Promise<Result> {
  return withPlansOff(trx, 'enable_nestloop', work);
}

async function withPlansOff<Result>(
  trx: Database,
  setting: string,
  work: () => Promise<Result>,
): Promise<Result> {
  await trx.raw(`set local ${setting} = off`);
  const result = await work();
  await trx.raw(`set local ${setting} to default`);
  return result;
}
