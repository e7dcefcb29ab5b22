import type { FoundMail } from '@phishdown/contract';

interface Header {
  /** In lower case. */
  key: string;
  value: string;
}

const RESULT = /^\s*(spf|dkim|dmarc)\s*=\s*([a-z]{1,20})\b/;

/** Each server adds its headers on top, so only the topmost are the receiver's. The sender may write any below. */
export function authenticationOf(headers: Header[]): FoundMail['authentication'] {
  const positionOf = (name: string): number => headers.findIndex(({ key }) => key === name);
  const resultsAt = positionOf('authentication-results');
  const spfAt = positionOf('received-spf');
  const results = resultsIn(headers[resultsAt]?.value ?? '');
  const receivedSpf = /^\s*([a-z]{1,20})\b/.exec(headers[spfAt]?.value.toLowerCase() ?? '')?.[1];

  const isSpfTopmost = resultsAt < 0 || spfAt < resultsAt;
  const isSpfOfLastHop = spfAt < positionOf('received');
  const spf = isSpfTopmost
    ? (receivedSpf ?? results.get('spf'))
    : (results.get('spf') ?? (isSpfOfLastHop ? receivedSpf : undefined));
  return {
    spf: spf ?? null,
    dkim: results.get('dkim') ?? null,
    dmarc: results.get('dmarc') ?? null,
  };
}

function resultsIn(header: string): Map<string, string> {
  const results = new Map<string, string>();
  for (const clause of withoutAsides(header).toLowerCase().split(';')) {
    const [, method, result] = RESULT.exec(clause) ?? [];
    if (!method || !result) continue;
    // A mail may have several signatures, and one good one is enough.
    if (!results.has(method) || (method === 'dkim' && result === 'pass'))
      results.set(method, result);
  }
  return results;
}

/** Comments and quoted strings repeat what the sender said, which may be `; dkim=pass`. */
function withoutAsides(header: string): string {
  let kept = '';
  let comments = 0;
  let isQuoted = false;
  for (const character of header.replace(/\\./gs, '')) {
    if (character === '"' && comments === 0) isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (character === '(') comments++;
    else if (character === ')' && comments > 0) comments--;
    else if (comments === 0) kept += character;
  }
  return kept;
}
