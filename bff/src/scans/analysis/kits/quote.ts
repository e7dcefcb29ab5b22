import { MASK, type Mask } from '../../../urls/mask-strings';
import { maskLinksIn, maskSecrets } from '../../../urls/secrets';
import type { KitCapture, Sighting } from '../../../verdict/kits/types';

const QUOTE_CHARS = 80;
/** Far enough past the cut that a secret which straddles it is still whole when it is masked. */
const MASKED_CHARS = 2000;

/** What matched, as it may be stored and shown. */
export function quoteOf({ field, item, text }: Sighting, capture: KitCapture, mask: Mask): string {
  const whole = capture[field][item] ?? '';
  const isCookie = field === 'cookies' || (field === 'headers' && /^set-cookie:/i.test(whole));
  const head = isCookie ? `${whole.split('=', 1)[0]}=${MASK}` : text.slice(0, MASKED_CHARS);
  const isAddress = field === 'requests' || field === 'headers';
  const shown = mask((isAddress ? maskSecrets : maskLinksIn)(head)).replace(/\s+/g, ' ');
  return shown.length > QUOTE_CHARS ? `${shown.slice(0, QUOTE_CHARS - 1)}…` : shown;
}
