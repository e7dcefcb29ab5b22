import * as z from 'zod/mini';
import { replyEnum, timestamp } from './common';
import { THREAT_LEVELS } from './score';

/** `GET /api/stats`. Every figure counts real rows. */
export const statsSchema = z.object({
  /** Distinct hosts that public scans judged malicious since 00:00 UTC. */
  threatsToday: z.int(),
  /** The same, in the last 7 days. */
  threatsThisWeek: z.int(),
  /** Cases completed after a notice, in the last 30 days. */
  takedownsCompleted: z.int(),
  /** Distinct brands found impersonated. */
  sitesProtected: z.int(),
  allTimeTakedowns: z.int(),
  /** `threatsToday` for each of the last 30 UTC days, oldest first. */
  trend: z.array(z.object({ date: z.iso.date(), threats: z.int() })),
});
export type Stats = z.infer<typeof statsSchema>;

export const detectionSchema = z.object({
  /** The scan's. */
  id: z.int(),
  /** ASCII (punycode). */
  domain: z.string(),
  unicode: z.nullable(z.string()),
  /** Without user name, port, query or fragment. */
  url: z.string(),
  brand: z.nullable(z.string()),
  threatLevel: z.nullable(replyEnum(THREAT_LEVELS)),
  /** In percent. */
  confidence: z.int(),
  maliciousScore: z.int(),
  dateDetected: z.nullable(timestamp),
  completedAt: z.nullable(timestamp),
});
export type Detection = z.infer<typeof detectionSchema>;

/** `GET /api/threat-feed`: the latest detections, one a host, newest first. */
export const threatFeedSchema = z.array(detectionSchema);
