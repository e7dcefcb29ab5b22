// It is not in the package's index, since no front end reads it.
import * as z from 'zod/mini';
import { listQuery, replyEnum, timestamp } from './common';

export const FEED_CURSOR_HEADER = 'Feed-Cursor';
const CURSOR_HINT = `must be a download's ${FEED_CURSOR_HEADER} header, or the nextCursor of a page`;

export const feedChangesQuerySchema = z.object({
  cursor: z
    .string(CURSOR_HINT)
    .check(z.trim(), z.toLowerCase(), z.regex(/^\d{1,15}-[\da-f]{8}$/, CURSOR_HINT)),
  limit: listQuery({ textLength: 0, usual: 1000, most: 10_000 }).shape.limit,
});

/** Oldest first. */
export const feedChangesSchema = z.object({
  items: z.array(
    z.object({
      action: replyEnum(['added', 'removed']),
      /** `bad.example` or `site.example/a/path`. */
      entry: z.string(),
      /** A `host` is in the feed of domains, and a `path` is in the URL list. */
      scope: replyEnum(['host', 'path']),
      changedAt: timestamp,
    }),
  ),
  /** Where to go on, now or at the next visit. */
  nextCursor: z.string(),
  hasMore: z.boolean(),
});
export type FeedChanges = z.infer<typeof feedChangesSchema>;
