import type { JudgedScan } from '../../scans/ruling';

const ASKS: Partial<Record<string, string>> = {
  password: 'a password',
  card: 'a card',
  seed: 'a recovery phrase',
  otp: 'a one-time code',
  identity: 'identity details',
  wallet: 'access to a wallet',
  download: 'a download',
};

/** What a page wants of its visitors that could harm them. A search box or a newsletter's form does not count. */
export function asksOf({ results: { capture }, threat_indicators }: JudgedScan): string[] {
  const kinds = [
    ...capture.forms.flatMap(({ fields }) => fields.map(({ kind }) => kind)),
    ...(threat_indicators.some(({ group }) => group === 'drainer') ? ['wallet'] : []),
    ...(capture.download ? ['download'] : []),
  ];
  return [...new Set(kinds)].filter((kind) => kind in ASKS);
}

export function asksBeyond(known: string[], scan: JudgedScan): string[] {
  return asksOf(scan).filter((ask) => !known.includes(ask));
}

export function nameAsks(asks: string[]): string {
  return new Intl.ListFormat('en').format(asks.map((ask) => ASKS[ask] ?? ask));
}
