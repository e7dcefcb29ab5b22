// Outside records are often a little wrong, and one odd field must not cost us the others.
import * as z from 'zod';

const MAX_TEXT = 200;

/** One bounded line, or null. */
export const text: z.ZodType<string | null> = z
  .string()
  .transform(
    (value) =>
      value
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .slice(0, MAX_TEXT) || null,
  )
  .catch(null);

/** Those of an array's first `max` items that fit `item` and are not null. */
export function items<Item>(item: z.ZodType<Item>, max = 50): z.ZodType<NonNullable<Item>[]> {
  return z
    .array(z.unknown())
    .transform((list) =>
      list.slice(0, max).flatMap((value) => {
        const { data } = item.safeParse(value);
        return data === undefined || data === null ? [] : [data];
      }),
    )
    .catch([]);
}

export const countryCode: z.ZodType<string | null> = z
  .string()
  .toUpperCase()
  .regex(/^(?!ZZ)[A-Z]{2}$/)
  .nullable()
  .catch(null);
