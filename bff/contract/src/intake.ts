import * as z from 'zod/mini';
import { replyEnum } from './common';
import { hostSchema, wrapperSchema } from './scan-parts';

export const MAX_FILE_MB = 40;

export const FILE_KINDS = ['text', 'mail', 'html', 'pdf', 'picture', 'spreadsheet'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export const foundLinkSchema = z.object({
  /** Unwrapped, and ready to scan. */
  url: z.string(),
  host: hostSchema,
  /** No scheme was written, so the `https` of `url` is a guess. To scan it, leave that out again. */
  isSchemeAssumed: z.boolean(),
  /** Each place where it stands, such as "QR code on page 2 of invoice.pdf". */
  foundIn: z.array(z.string()),
  /** The words that the reader sees in its place. */
  text: z.nullable(z.string()),
  /** The site that those words name, if the link leads to another. */
  namedSite: z.nullable(z.string()),
  wrappers: z.array(wrapperSchema),
  /** It holds an e-mail address or a token, so its scan is private whatever is chosen. */
  holdsSecret: z.boolean(),
  isSelected: z.boolean(),
  /** Why it is not selected, as a sentence. */
  whyNotSelected: z.nullable(z.string()),
});
export type FoundLink = z.infer<typeof foundLinkSchema>;

const mailboxSchema = z.object({ name: z.nullable(z.string()), address: z.nullable(z.string()) });

export const foundMailSchema = z.object({
  /** Null for the file itself. Otherwise such as "attached mail Invoice.eml". */
  foundIn: z.nullable(z.string()),
  subject: z.nullable(z.string()),
  from: z.nullable(mailboxSchema),
  replyTo: z.array(mailboxSchema),
  /** Replies would go to another site than the sender's. */
  repliesGoElsewhere: z.boolean(),
  /** What the receiving server recorded, such as `pass` or `fail`. Null if the mail does not say. */
  authentication: z.object({
    spf: z.nullable(z.string()),
    dkim: z.nullable(z.string()),
    dmarc: z.nullable(z.string()),
  }),
});
export type FoundMail = z.infer<typeof foundMailSchema>;

/** The answer to `POST /api/links`. Each link comes once, in the order in which it was found. */
export const foundLinksSchema = z.object({
  /** What the content turned out to be. */
  kind: replyEnum(FILE_KINDS),
  links: z.array(foundLinkSchema),
  /** The outermost mail comes first. */
  mails: z.array(foundMailSchema),
  /** A sentence for each part that was not read, and each address that cannot be scanned. */
  notes: z.array(z.string()),
});
export type FoundLinks = z.infer<typeof foundLinksSchema>;
