/** An `@` as it is, percent-encoded any number of times, or as Proofpoint spells those. */
const AT_SIGN = /[\w.+-](?:@|[%*](?:25){0,5}40|-(?:25){1,5}40)[a-z\d]/i;
/** A wrapper's own parameters, in a piece of a link that was cut off from its start. */
const WRAPPER_PARAMETER = /(?:^|[&;*])(?:data=\d\d[%|]|sdata=)/;

/** Whether a word holds an e-mail address, or the part of a wrapper that may. */
export function mayNameRecipient(word: string): boolean {
  return AT_SIGN.test(word) || WRAPPER_PARAMETER.test(word);
}
