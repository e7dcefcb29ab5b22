/** A list that cannot be used. Its message is shown on the feed page, so it quotes no address. */
export class BadList extends Error {}

export interface ListFile {
  /** What the list names, as written. Some may be junk. */
  items: Iterable<string>;
  /** Names that this list clears, with their subdomains. */
  exceptions?: string[];
  /** Names that it says must not be listed whole, though their subdomains may be. */
  platforms?: string[];
}

const COLUMN_NAMES = [
  /^(?:phish(?:ing)?|malicious|full)?(?:urls?|uris?|links?)$/,
  /^(?:phish(?:ing)?|malicious|bad|blocked)?(?:domains?|hosts?|sites?|websites?|fqdns?)(?:name)?$/,
  /^(?:indicators?|iocs?|address(?:es)?|entry|value|iocvalue)$/,
];

/** Which of these headings stands over the addresses, or -1. A URL wins, so that none is widened. */
export function addressColumn(headings: string[]): number {
  const names = headings.map((heading) => heading.toLowerCase().replace(/[^a-z]/g, ''));
  const kind = COLUMN_NAMES.find((pattern) => names.some((name) => pattern.test(name)));
  return kind ? names.findIndex((name) => kind.test(name)) : -1;
}
