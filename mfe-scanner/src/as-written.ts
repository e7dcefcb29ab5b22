/** The text to send for a link. Only a link with no scheme may fall back to HTTP. */
export function asWritten(link: { url: string; isSchemeAssumed: boolean }): string {
  return link.isSchemeAssumed ? link.url.replace(/^https?:\/\//, '') : link.url;
}
