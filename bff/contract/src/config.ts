import * as z from 'zod/mini';

const link = z.nullable(z.string());

/** `GET /config.json`: all that the shell must know before it loads a remote. */
export const shellConfigSchema = z.object({
  /** Put before every `/api/...` path; empty for the page's own origin. */
  apiBase: z.string(),
  /** Each remote's `mf-manifest.json`. */
  remotes: z.object({ scanner: z.string(), threatFeed: z.string(), reports: z.string() }),
  brandTitle: z.string(),
  /** Shown above every page, such as the demo's label. */
  notice: z.nullable(z.string()),
  links: z.object({ main: z.string(), social: link, source: link, bot: link, terms: link }),
});
export type ShellConfig = z.infer<typeof shellConfigSchema>;
