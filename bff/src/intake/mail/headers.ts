const HEADER_LINE = /^([a-z][\w-]{0,80}):(?!\/\/)/i;
/** These are on no mail that was copied from a screen. */
const TRANSPORT_HEADER = /^(?:received|return-path|mime-version|content-type|message-id)$/i;
const PLAIN_HEADER = /^(?:from|to|subject|date)$/i;
/** Their values are hosts and mailboxes, and no links. */
const HEADER_WITHOUT_LINKS =
  /^[>\s*]{0,20}(?:(?:received(?:-spf)?|return-path|message-id|in-reply-to|references|dkim-signature|authentication-results|arc-[a-z-]{1,30}|x-[\w-]{1,60}|(?:reporting|remote)-mta|(?:final|original)-recipient|diagnostic-code|delivered-to):|(?:from|to|cc|reply-to):.{0,300}@)/i;

/** Whether the text begins as a mail's source does. */
export function looksLikeMime(head: string): boolean {
  const lines = withoutPreamble(withLineFeeds(head)).split(/\r?\n/);
  const end = lines.indexOf('');
  const block = lines.slice(0, end < 0 ? undefined : end).filter((line) => !/^\s/.test(line));
  const names = block.map((line) => HEADER_LINE.exec(line)?.[1] ?? '');
  if (!names[0] || names.length < 2) return false;
  if (names.some((name) => TRANSPORT_HEADER.test(name))) return true;
  const isWellFormed = end > 0 && names.every((name) => name && !/^sent$/i.test(name));
  return isWellFormed && names.filter((name) => PLAIN_HEADER.test(name)).length >= 2;
}

/** Old Mac programs end lines with CR alone. In any other mail, a lone CR is a part's content. */
export function withLineFeeds(source: string): string {
  return /^[^\r\n]+\r[^\r\n]/.test(source.trimStart()) ? source.replace(/\r\n?/g, '\n') : source;
}

/** Drops leading blank lines, and the line that begins a mail in an mbox file. */
export function withoutPreamble(source: string): string {
  return source.replace(/^[\r\n\t ]*(?:From [^\n]*\n)?/, '');
}

/** Blanks the headers that a text quotes, with their folded lines. */
export function withoutHeaderLines(lines: string[]): string[] {
  let isInHeader = false;
  return lines.map((line) => {
    isInHeader = HEADER_WITHOUT_LINKS.test(line) || (isInHeader && /^[ \t]+\S/.test(line));
    // A whole link is kept, or a scam could hide one behind a header's name.
    return isInHeader && !line.includes('://') ? '' : line;
  });
}
