import * as z from 'zod/mini';

/**
 * An enum in a reply. Remotes and the BFF are released apart, so a value that only a newer server
 * knows reads as `unknown` instead of failing the whole reply.
 */
export function replyEnum<const Values extends readonly [string, ...string[]]>(values: Values) {
  return z.catch(z.enum([...values, 'unknown']), 'unknown');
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
});
export type Problem = z.infer<typeof problemSchema>;

export const healthSchema = z.object({ status: z.literal('ok') });
