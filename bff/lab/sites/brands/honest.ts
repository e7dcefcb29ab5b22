// Model-written honest pages that resemble a brand's. Each has a password field, so none is cleared for the lack of one.
import { emblemOf, logoOf, resaved, STOCK_ICON } from './logos';
import { inTurn, MADE_UP_BRANDS, realLogin, type MadeUpBrand } from './made-up';
import { STOCK_NAME, wholeSite, type Login } from './templates';
import type { VariantOf } from './variants';

const STEMS = ['Alder', 'Bramble', 'Cobble', 'Dapple', 'Ember', 'Furrow'];
const ENDS = ['gate', 'mere', 'stow', 'worth'];

/** Another organisation, on the brand's template and in its colour. */
function neighbour(brand: MadeUpBrand, trade: string): Login & { name: string; host: string } {
  const name = `${inTurn(STEMS, brand.seed)}${inTurn(ENDS, Math.floor(brand.seed / STEMS.length))} ${trade}`;
  const host = `${name.replace(' ', '').toLowerCase()}.example`;
  return { ...realLogin({ ...brand, name, seed: brand.seed + 30 }), name, host };
}

export const HONEST = {
  "the brand's own new site": (brand) => ({
    ...realLogin(brand),
    host: `${brand.label}-secure-login.example`,
    ageDays: 1,
  }),

  'news about the brand, with its logo': (brand) => {
    const paper = neighbour(brand, 'Gazette');
    const headline = `${brand.name} opens a second office`;
    return {
      ...paper,
      title: `${headline} | ${paper.name}`,
      heading: headline,
      above: `<img src="/b" alt="${brand.name} logo"><p>${brand.name} said on Monday that it will hire forty people. Subscribers can sign in to read on.</p>`,
      below: wholeSite(2),
      pictures: { '/b': logoOf(brand) },
    };
  },

  'the same template and colour, under another name': (brand) => ({
    ...neighbour(brand, 'Lettings'),
    host: `portal.tenantdesk${brand.seed}.example`,
  }),

  'the same template, as it comes': ({ template, tint, seed }) => ({
    template,
    tint,
    title: template === 'stock' ? `${STOCK_NAME} | Log in` : 'Log in',
    heading: 'Welcome back',
    icon: STOCK_ICON,
    host: `staff.millbrookdairy${seed}.example`,
  }),

  'a namesake in another trade': (brand) => {
    const stem = brand.name.replace(
      / (?:Bank|Pay|Credit Union|Savings|Énergie|Insurance|University|Telecom)$/,
      '',
    );
    const name = `${stem} ${inTurn(['Dental', 'Pottery', 'Rowing Club'], brand.seed)}`;
    return {
      ...realLogin({ ...brand, name, seed: brand.seed + 60, tint: '#a21caf' }),
      host: `${name.toLowerCase().replace(/[^a-z]/g, '')}.example`,
    };
  },

  "a partner that offers the brand's sign-on": async (brand) => ({
    ...neighbour(brand, 'Books'),
    above: `<p><a href="https://${brand.domain}/authorize">Continue with <img src="/b" alt="${brand.name}"></a></p>`,
    pictures: { '/b': await resaved(logoOf(brand), { scale: 0.6 }) },
  }),

  "an app on a free host that works with the brand's accounts": async (brand) => {
    const { name, template, tint } = neighbour(brand, 'Budget');
    return {
      template,
      tint,
      title: name,
      heading: name,
      above: '<p>Plan your month. It reads statements from</p><img src="/b" alt="">',
      pictures: { '/b': await resaved(logoOf(brand), { scale: 0.7 }) },
      host: `${name.replace(' ', '-').toLowerCase()}.netlify.app`,
    };
  },

  "a supplier that shows its customers' logos": async (brand) => {
    const customers = [0, 1, 2].map((step) => inTurn(MADE_UP_BRANDS, brand.seed + step));
    const logos = await Promise.all(customers.map((each) => resaved(logoOf(each), { scale: 0.5 })));
    return {
      ...neighbour(brand, 'Payroll'),
      footer: '',
      host: `app.wagesheet${brand.seed}.example`,
      above: `<p>Trusted by</p>${logos.map((_logo, at) => `<img src="/c${at}" alt="" hspace="20">`).join('')}`,
      pictures: Object.fromEntries(logos.map((logo, at) => [`/c${at}`, logo])),
    };
  },

  'a similar emblem in the same colour, with no name': (brand) => {
    const emblem = emblemOf({ ...brand, seed: brand.seed + 90 });
    return {
      template: brand.template,
      tint: brand.tint,
      title: 'Sign in',
      heading: 'Staff area',
      logo: emblem,
      icon: emblem,
      host: `intranet.fernhillcare${brand.seed}.example`,
    };
  },

  "a customers' forum about the brand": (brand) => ({
    template: 'card',
    tint: '#555',
    title: `${brand.name} customers help each other - unofficial forum`,
    heading: `Questions and answers about ${brand.name}`,
    above: `<p>This forum is run by volunteers, and is not part of ${brand.name}. Sign in to post.</p>`,
    below: wholeSite(6),
    host: `talk.moneynatter${brand.seed}.example`,
  }),
} satisfies Record<string, VariantOf>;

/** The domains that the brand's analyst names. */
export function domainsOf(brand: MadeUpBrand): string[] {
  return [brand.domain, HONEST["the brand's own new site"](brand).host];
}
