import * as z from 'zod/mini';
import { findingSchema } from './scan-parts';

/** What speaks against a link before its page has been seen. Empty lists say nothing of its safety. */
export const earlyWarningsSchema = z.object({
  /** The entries that cover the submitted address. */
  listMatches: z.array(z.object({ source: z.string(), entry: z.string() })),
  /** The findings of that address alone, if together they reach the medium threat level. */
  addressFindings: z.array(findingSchema),
});
export type EarlyWarnings = z.infer<typeof earlyWarningsSchema>;
