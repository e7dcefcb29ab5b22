import * as z from 'zod/mini';
import { formatNumber } from './numbers';

/**
 * An enum in a reply. Remotes and the BFF are released apart, so a value that only a newer server
 * knows reads as `unknown` instead of failing the whole reply.
 */
export function replyEnum<const Values extends readonly [string, ...string[]]>(values: Values) {
  return z.catch(z.enum([...values, 'unknown']), 'unknown');
}

/** In any letter case. The first value is the default. */
export function choice<const Values extends readonly [string, ...string[]]>(values: Values) {
  const known = z.enum(values, `must be one of ${values.join(', ')}`);
  const text = z.string('must be text').check(z.trim(), z.toLowerCase());
  const typed = z.pipe(text, known);
  return z._default(typed, values[0] as z.util.NoUndefined<z.output<typeof known>>);
}

/** Trimmed, and not empty. */
export function requiredText(most: number) {
  return z
    .string('is required, as text')
    .check(
      z.trim(),
      z.minLength(1, 'is required'),
      z.maxLength(most, `must be ${formatNumber(most)} characters or fewer`),
    );
}

/** Trimmed. Empty text and null count as absent. */
export function optionalText(schema: z.ZodMiniType<string, string>) {
  return z.pipe(
    z.pipe(
      z.nullish(z.union([z.string(), z.int()], 'must be text')),
      z.transform((value) => String(value ?? '').trim() || undefined),
    ),
    z.optional(schema),
  );
}

/** A query's parameter arrives as a list if it is repeated. */
export const queryText = z.string('must be given once');

/** A query of `q`, `limit` and `cursor`. A limit above the most is read as the most. */
export function listQuery(limits: { textLength: number; usual: number; most: number }) {
  const { textLength, usual, most } = limits;
  return z.object({
    q: z._default(
      queryText.check(
        z.maxLength(textLength, `must be ${formatNumber(textLength)} characters or fewer`),
      ),
      '',
    ),
    limit: z._default(
      z.pipe(
        queryText.check(z.regex(/^0*[1-9]\d{0,8}$/, 'must be a whole number from 1')),
        z.transform((text) => Math.min(Number(text), most)),
      ),
      usual,
    ),
    cursor: z._default(
      queryText.check(z.regex(/^\d{0,10}$/, 'must be the nextCursor of a page')),
      '',
    ),
  });
}

export const timestamp = z.iso.datetime();

/** RFC 9457 problem details: the body of every error reply. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  /** Stable and machine-readable, such as `invalid_url` or `credits_spent`. */
  code: z.string(),
  /** The characters of a query that are at fault, counted from 0 and up to `end`. */
  at: z.optional(z.object({ start: z.int(), end: z.int() })),
});
export type Problem = z.infer<typeof problemSchema>;

export const healthSchema = z.object({ status: z.literal('ok') });
