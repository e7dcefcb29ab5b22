// Model-written brands, for the tests and the measurement of teaching.
import type { Site } from '../../site';
import { emblemOf, logoOf, STOCK_ICON, type LogoStyle } from './logos';
import { loginPage, siteOf, type Login, type Template } from './templates';

export interface MadeUpBrand {
  name: string;
  label: string;
  domain: string;
  /** Decides its emblem, its typeface and the small differences between its copies. */
  seed: number;
  tint: string;
  style: LogoStyle;
  template: Template;
}

const NAMES =
  `Quenbrook Bank, Zentrova, Harbor, Golden Oak, Velmora Pay, Thistledown Credit Union, Orvix, Meadow,
  Brindlewick Savings, Kovanta, Blue Heron, NVB, Ostrelle Énergie, Lantern, Tarnwell Insurance, Pixwallow,
  Copper Kettle, Drumlow University, Yuvelo, Summit Ridge Bank, Compass, Fennimark, Halvorsby Telecom, Ark & Anvil`.split(
    /,\s+/,
  );
const TINTS = ['#0b5d4b', '#1d4ed8', '#b91c1c', '#6d28d9', '#0e7490', '#b45309', '#1f2937'];
const STYLES: LogoStyle[] = ['both', 'wordmark', 'emblem', 'both', 'stacked'];
const TEMPLATES: Template[] = ['stock', 'bar', 'split', 'card'];

export const MADE_UP_BRANDS: MadeUpBrand[] = NAMES.map((name, seed) => {
  const label = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  return {
    name,
    label,
    domain: `${label}.example`,
    seed,
    tint: inTurn(TINTS, seed),
    style: inTurn(STYLES, seed),
    template: inTurn(TEMPLATES, seed),
  };
});

export function inTurn<Item>(items: Item[], at: number): Item {
  return items[at % items.length] as Item;
}

/** A brand on the stock template has left its favicon as it came. */
export function realLogin(brand: MadeUpBrand): Login {
  const { name, template, tint } = brand;
  return {
    template,
    tint,
    title: `Sign in | ${name}`,
    heading: `Welcome to ${name}`,
    footer: `© 2026 ${name}. All rights reserved.`,
    logo: logoOf(brand),
    alt: `${name} logo`,
    icon: template === 'stock' ? STOCK_ICON : emblemOf(brand),
  };
}

export function realSite(brand: MadeUpBrand): Site {
  const login = realLogin(brand);
  return siteOf(loginPage(login), login);
}
