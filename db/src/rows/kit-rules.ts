/** The last good copy of a set of kit rules. Until there is one, only `error` is set. */
export interface KitRuleDownloadRow {
  name: string;
  url_sha256: string | null;
  zip_sha256: string | null;
  etag: string | null;
  /** The rules as they were written, so that a later version reads them in its own way. */
  files: ({ name: string; text: string } | { name: string; fault: string })[];
  /** The most rules that this address has given. */
  most_rules: number;
  /** When a download last gave this copy. */
  confirmed_at: Date | null;
  error: string | null;
}
