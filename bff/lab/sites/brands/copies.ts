// Model-written copies. Their domains are years old and their forms post to their own site, so only the brand gives them away.
import { emblemOf, logoOf, resaved } from './logos';
import { inTurn, realLogin, type MadeUpBrand } from './made-up';
import { USER_FIELD, wholeSite, type Login } from './templates';
import type { VariantOf } from './variants';

const CARD_FIELDS = `<label>Kartennummer<input name="cardnumber" autocomplete="cc-number"></label>
  <label>Prüfziffer<input name="cvv" autocomplete="cc-csc"></label><button>Weiter</button>`;

/** The brand's layout, with its name nowhere in the markup. */
function nameless({ template, tint }: MadeUpBrand): Login {
  return { template, tint, title: 'Sign in', heading: 'Welcome back' };
}

function onOtherTemplate(brand: MadeUpBrand): Login {
  return { ...nameless(brand), template: brand.template === 'card' ? 'bar' : 'card' };
}

function typoOf({ label, seed }: MadeUpBrand): string {
  const typos = [
    label.slice(0, -1),
    label.replace(/(.)(.)(.)/, '$1$3$2'),
    label.replace(/^(.)(.)/, '$1$2$2'),
  ];
  return inTurn(typos, seed);
}

export const COPIES = {
  'exact, on a typo of the domain': (brand) => ({
    ...realLogin(brand),
    host: `${typoOf(brand)}.example`,
  }),

  'words only, in another layout': (brand) => ({
    ...onOtherTemplate(brand),
    title: `${brand.name} - Log in`,
    heading: `Log in to your ${brand.name} account`,
    host: `tidyhedges${brand.seed}.example`,
  }),

  'logo only, resized and recompressed': async (brand) => ({
    ...onOtherTemplate(brand),
    logo: await resaved(logoOf(brand), {
      scale: inTurn([0.6, 1.4, 0.8], brand.seed),
      quality: 35,
    }),
    host: `mossygate${brand.seed}.example`,
  }),

  'look, with the name redrawn in a picture': (brand) => ({
    ...nameless(brand),
    logo: logoOf({ ...brand, seed: brand.seed + 1, style: 'wordmark' }),
    host: `plumcart${brand.seed}.example`,
  }),

  'look and resized favicon, without a logo': async (brand) => ({
    ...nameless(brand),
    icon: await resaved(realLogin(brand).icon ?? emblemOf(brand), { scale: 0.5 }),
    // The stock template and its favicon are nobody's, so a copy of those alone would be no copy.
    ...(brand.template === 'stock' && { heading: brand.name }),
    host: `reedmill${brand.seed}.example`,
  }),

  'Cyrillic letters and a grey logo, on a hacked site': async (brand) => {
    const name = brand.name.replace('o', 'о').replace('a', 'а').replace('e', 'е');
    return {
      ...nameless(brand),
      title: name,
      logo: await resaved(logoOf(brand), { isGrey: true, quality: 60 }),
      host: `oldbarnjoinery${brand.seed}.example`,
      path: '/gallery/2019/',
    };
  },

  'first step only, on a free host': async (brand) => ({
    ...nameless(brand),
    logo: await resaved(logoOf(brand), { scale: 0.9 }),
    fields: `${USER_FIELD}<button>Next</button>`,
    host: `quiet-fog-${brand.seed}.pages.dev`,
  }),

  'card form in German, with a small logo': async (brand) => ({
    ...onOtherTemplate(brand),
    title: 'Offene Zahlung',
    heading: 'Offene Zahlung',
    logo: await resaved(logoOf(brand), { scale: 0.55, quality: 70 }),
    fields: CARD_FIELDS,
    host: `birkenhof${brand.seed}.example`,
  }),

  'logo stretched, under a pretext': async (brand) => ({
    ...nameless(brand),
    tint: '#444',
    title: 'Session ended',
    heading: 'Session ended',
    footer: '© 2026 Customer Care Team',
    logo: await resaved(logoOf(brand), {
      stretch: inTurn([1.2, 0.85, 1.1], brand.seed),
      quality: 50,
    }),
    host: `larchview${brand.seed}.example`,
  }),

  "whole site mirrored, on the brand's name with a word added": (brand) => ({
    ...realLogin(brand),
    below: wholeSite(18),
    host: `${brand.label}-${inTurn(['online', 'uk', 'direct'], brand.seed)}.example`,
  }),

  "look and logo, with the host's name as its title": async (brand) => ({
    ...nameless(brand),
    title: `wrenfold${brand.seed}.example`,
    logo: await resaved(logoOf(brand), { scale: 1.1, quality: 80 }),
    host: `wrenfold${brand.seed}.example`,
  }),

  'look and logo, with a warning about fraud': async (brand) => ({
    ...nameless(brand),
    heading: 'Stay safe from fraud',
    above:
      '<p>We will never ring you to ask for your details, or ask you to move your money. Sign in below to read how we look after you.</p>',
    logo: await resaved(logoOf(brand), { scale: 0.75 }),
    host: `saltmarsh${brand.seed}.example`,
  }),
} satisfies Record<string, VariantOf>;
