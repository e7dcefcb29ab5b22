const NAMES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Retired codes, such as DD, have the name of the country that took their place. */
const CODES = new Map(
  LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => new Intl.Locale('und', { region: code }).region === code)
    .map((code) => [NAMES.of(code)?.toLowerCase(), code]),
);

/** A threat report keeps only the country's English name. */
export function countryCodeOf(name: string): string | undefined {
  return CODES.get(name.trim().toLowerCase());
}
