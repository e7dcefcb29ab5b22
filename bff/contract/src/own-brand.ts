// The team's own brands. Every `…Url` is a path under the API base.
import * as z from 'zod/mini';
import { replyEnum, requiredText, timestamp } from './common';
import { VERDICTS } from './score';

export const BRAND_LIMITS = { nameLength: 80, names: 20, domains: 200, pages: 10, logoMb: 5 };

export const BRAND_STATUSES = ['learning', 'ready', 'failed'] as const;
export type BrandStatus = (typeof BRAND_STATUSES)[number];

const texts = (most: number) =>
  z
    .array(z.string('must be text'), 'must be a list')
    .check(z.maxLength(most, `may hold ${most} at most`));

/** `POST /api/operator/brands`. Domains and pages may be spelt as any pasted link may. */
export const brandRequestSchema = z.object(
  {
    name: requiredText(BRAND_LIMITS.nameLength),
    domains: texts(BRAND_LIMITS.domains).check(z.minLength(1, 'must name a domain')),
    /** Real pages to learn from. Without any, the first domain's home page is used. */
    pages: z._default(texts(BRAND_LIMITS.pages), []),
  },
  'must be a JSON object',
);
export type BrandRequest = z.input<typeof brandRequestSchema>;

const brandNameSchema = z.object({
  text: requiredText(BRAND_LIMITS.nameLength),
  /** It is also ordinary words, so it needs more evidence. */
  isOrdinary: z._default(z.boolean(), false),
});

/** `POST /api/operator/brands/{id}`. What is left out stays as it is. */
export const brandChangeSchema = z.object(
  {
    name: z.optional(requiredText(BRAND_LIMITS.nameLength)),
    names: z.optional(
      z.array(brandNameSchema).check(z.maxLength(BRAND_LIMITS.names, 'is too long')),
    ),
    domains: z.optional(texts(BRAND_LIMITS.domains).check(z.minLength(1, 'must name a domain'))),
    /** Pages that are new here are learned from, and those left out are forgotten. */
    pages: z.optional(texts(BRAND_LIMITS.pages)),
    /** The IDs of logos and favicons that were learned wrongly. */
    forgetMarks: z.optional(z.array(z.int32())),
    /** Visits every page again. */
    relearn: z.optional(z.boolean()),
  },
  'must be a JSON object',
);
export type BrandChange = z.input<typeof brandChangeSchema>;

export const brandSummarySchema = z.object({
  id: z.int(),
  name: z.string(),
  domains: z.array(z.string()),
  status: replyEnum(BRAND_STATUSES),
  /** Why learning failed. The brand's names and domains count all the same. */
  problem: z.nullable(z.string()),
  logoUrl: z.nullable(z.string()),
  createdAt: timestamp,
});
export type BrandSummary = z.infer<typeof brandSummarySchema>;

/** `GET /api/operator/brands` */
export const ownBrandsSchema = z.object({ items: z.array(brandSummarySchema) });

/** `GET /api/operator/brands/{id}`, and the answer to each change. */
export const ownBrandSchema = z.extend(brandSummarySchema, {
  names: z.array(z.object({ text: z.string(), isOrdinary: z.boolean() })),
  pages: z.array(
    z.object({
      url: z.string(),
      status: replyEnum(BRAND_STATUSES),
      problem: z.nullable(z.string()),
      title: z.nullable(z.string()),
      screenshotUrl: z.nullable(z.string()),
      /** What its login form asks for, such as "Member number". */
      loginFields: z.array(z.string()),
    }),
  ),
  marks: z.array(
    z.object({
      id: z.int(),
      kind: replyEnum(['logo', 'favicon']),
      isUploaded: z.boolean(),
      imageUrl: z.string(),
    }),
  ),
});
export type OwnBrand = z.infer<typeof ownBrandSchema>;

/** `GET /api/operator/brands/{id}/matches`: stored scans, public or the team's, that imitate the brand. Newest first. */
export const brandMatchesSchema = z.object({
  /** False while older scans are still being read. */
  isComplete: z.boolean(),
  total: z.int(),
  items: z.array(
    z.object({
      scanId: z.int(),
      url: z.string(),
      scannedAt: timestamp,
      /** As it was then. */
      verdict: z.nullable(replyEnum(VERDICTS)),
      reason: z.string(),
      screenshotUrl: z.nullable(z.string()),
    }),
  ),
});
export type BrandMatches = z.infer<typeof brandMatchesSchema>;
