import * as z from 'zod/mini';

/** A scan's `original`: the real page of a taught brand, to show beside the copy. */
export const originalSchema = z.object({
  brand: z.string(),
  /** The host of the real page. */
  host: z.string(),
  screenshotUrl: z.nullable(z.string()),
  logoUrl: z.nullable(z.string()),
});
export type Original = z.infer<typeof originalSchema>;
