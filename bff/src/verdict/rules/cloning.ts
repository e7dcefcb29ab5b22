import type { Brand } from '../../brands/catalogue';
import { wordsOf } from '../../brands/words';
import { addressFrom } from '../address';
import { claimedIn } from '../brand/page-claim';
import type { Rule } from '../rule';
import type { Subject } from '../subject';

const FEWEST_LINKS = 6;
/** Every site links to its pages there, and loads fonts and buttons from them. */
const EVERYWHERE =
  /^(?:Google|YouTube|Facebook|Instagram|Twitter|LinkedIn|TikTok|GitHub|Discord|Telegram|WhatsApp|Amazon|GoDaddy)$/;

function titleNames({ page, address }: Subject, brand: Brand): boolean {
  return claimedIn(wordsOf(page?.title ?? ''), address.catalogue).some(
    (mention) => mention.brand === brand,
  );
}

/** Pages copied from another site. */
export const CLONING_RULES: Rule<Subject>[] = [
  {
    id: 'copied-page',
    group: 'impersonation',
    test({ references, address, secrets }) {
      if (!references?.savedFrom) return null;
      const { comment, address: from } = references.savedFrom;
      const brand = from.owners[0];
      if (from.label === address.label || !(brand ?? secrets[0])) return null;
      return {
        points: brand ? 30 : 15,
        description: `The page is a saved copy of one from ${from.host}.`,
        evidence: `comment "${comment}"`,
        brand,
      };
    },
  },
  {
    id: 'claims-brand-address',
    group: 'impersonation',
    test(subject) {
      const { page, address } = subject;
      const claimed = page?.meta.get('og:url') ?? page?.meta.get('canonical');
      const from = claimed ? addressFrom(claimed, address.url.href, address.catalogue) : null;
      const brand = from?.owners.find((owner) => titleNames(subject, owner));
      if (!from || !brand) return null;
      return {
        points: 25,
        description: `The page's own markup says that it belongs at ${from.host}, so it was copied from ${brand.name}.`,
        evidence: `canonical address on ${from.host}`,
        brand,
      };
    },
  },
  {
    id: 'links-lead-to-brand',
    group: 'impersonation',
    test(subject) {
      const { page, address, claim } = subject;
      const links = (page?.links ?? [])
        .slice(0, 300)
        .filter((link) => !/^(?:#|javascript:)/.test(link));
      const counts = new Map<Brand, number>();
      for (const link of links.filter((href) => href.includes('//'))) {
        const brand = addressFrom(link, address.url.href, address.catalogue)?.owners[0];
        if (brand) counts.set(brand, (counts.get(brand) ?? 0) + 1);
      }
      for (const [brand, count] of counts) {
        const isNamed =
          claim?.brand === brand || (!EVERYWHERE.test(brand.name) && titleNames(subject, brand));
        if (!isNamed || count < FEWEST_LINKS || count < links.length / 2) continue;
        return {
          points: 25,
          description: `Most of the page's links lead to the real ${brand.name}, as a copy's do.`,
          evidence: `${count} of ${links.length} links`,
          brand,
        };
      }
      return null;
    },
  },
];
