/** The fields of the query language, in the order in which they are suggested. */
export const SEARCH_FIELDS = {
  domain: { means: 'Any host that was contacted, with its subdomains', example: 'example.com' },
  host: { means: 'A host that the link began on, passed or landed on', example: '*.pages.dev' },
  url: { means: 'The link, or where it landed', example: '"example.com/login"' },
  ip: { means: 'An address that was contacted, or a CIDR range', example: '192.0.2.0/24' },
  asn: { means: "The number of the page's network", example: 'AS64500' },
  network: { means: "The name of the page's network", example: '"Example Hosting"' },
  country: { means: "Where the page's address is registered", example: 'NL' },
  cert: { means: "The SHA-256 fingerprint of the page's certificate", example: '9f86d081*' },
  issuer: { means: "Who issued the page's certificate", example: '"Let\'s Encrypt"' },
  registrar: { means: "The domain's registrar", example: 'namecheap' },
  title: { means: "Words of the page's title", example: '"sign in"' },
  brand: { means: 'The brand that is imitated', example: 'paypal' },
  kit: { means: 'The name of a kit that a rule matched', example: '*drainer' },
  finding: { means: 'The ID of a finding', example: 'posts-to-chat-bot' },
  hash: { means: 'The SHA-256 of any resource, or of the favicon', example: '9f86d081*' },
  favicon: { means: 'The SHA-256 of the favicon', example: '9f86d081*' },
  form: { means: 'A host or mailbox that a form sends its data to', example: 'formspree.io' },
  bot: { means: 'The ID of a chat bot or webhook in the page', example: 'telegram-7012345678' },
  wallet: { means: 'A wallet address in the page', example: '0x52908400*' },
  phone: { means: 'A phone number in the page', example: '+18005550100' },
  verdict: { means: 'malicious, suspicious, clean or inconclusive', example: 'malicious' },
  score: { means: 'The score, or a range of scores', example: '>=75' },
  date: { means: 'When it was scanned', example: '>now-7d' },
} as const;

export type SearchField = keyof typeof SEARCH_FIELDS;
export const SEARCH_FIELD_NAMES = Object.keys(SEARCH_FIELDS) as [SearchField, ...SearchField[]];

/** The query that finds exactly this value, whatever characters it holds. */
export function queryFor(field: SearchField, value: string): string {
  const isPlain = /^[\w.+][\w.+-]*$/.test(value);
  return `${field}:${isPlain ? value : `"${value.replace(/["\\]/g, '\\$&')}"`}`;
}
