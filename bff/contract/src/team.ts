import * as z from 'zod/mini';
import { choice, replyEnum, requiredText, timestamp } from './common';

/** In order. Each role may do all that those before it may. */
export const ROLES = ['scanner', 'analyst', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const MAX_KEY_NAME_LENGTH = 60;
export const DEFAULT_DAILY_SCANS = 1000;
export const MAX_DAILY_SCANS = 1_000_000_000;

export function hasRole(member: { role: string } | null | undefined, least: Role): boolean {
  return ROLES.indexOf(member?.role as Role) >= ROLES.indexOf(least);
}

/** `GET /api/session`. `member` is null for a visitor. */
export const sessionSchema = z.object({
  member: z.nullable(z.object({ name: z.string(), role: replyEnum(ROLES) })),
});
export type Session = z.infer<typeof sessionSchema>;

/** `POST /api/session` */
export const signInSchema = z.object({ key: requiredText(1000) }, 'must be a JSON object');

/** `POST /api/operator/keys` */
export const keyRequestSchema = z.object(
  {
    name: requiredText(MAX_KEY_NAME_LENGTH).check(
      z.refine((name) => !/[\p{Cc}\p{Cf}\p{Cs}]/u.test(name), 'must be one line of visible text'),
    ),
    role: choice(ROLES),
    dailyScans: z._default(
      z
        .int('must be a whole number')
        .check(z.gte(0, 'must be 0 or more'), z.lte(MAX_DAILY_SCANS, 'is too large')),
      DEFAULT_DAILY_SCANS,
    ),
  },
  'must be a JSON object',
);
export type KeyRequest = z.input<typeof keyRequestSchema>;
export type KeyOptions = z.output<typeof keyRequestSchema>;

export const apiKeySchema = z.object({
  id: z.int(),
  name: z.string(),
  role: replyEnum(ROLES),
  dailyScans: z.int(),
  scansToday: z.int(),
  createdAt: timestamp,
  /** The name of the key that made it. */
  createdBy: z.string(),
  /** To the minute. */
  lastUsedAt: z.nullable(timestamp),
  revokedAt: z.nullable(timestamp),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

/** The answer to `POST /api/operator/keys`. Only a hash of `key` is stored, so it is shown this once. */
export const newApiKeySchema = z.extend(apiKeySchema, { key: z.string() });
export type NewApiKey = z.infer<typeof newApiKeySchema>;

/** `GET /api/operator/keys`: those in use first, then the newest. */
export const apiKeysSchema = z.object({ items: z.array(apiKeySchema) });
