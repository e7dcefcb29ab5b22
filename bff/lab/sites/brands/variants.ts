import type { Lab } from '../../lab';
import type { MadeUpBrand } from './made-up';
import { loginPage, siteOf, type Login } from './templates';

/** A copy of a brand's login, or an honest page that resembles it. */
export interface Variant extends Login {
  host: string;
  path?: string;
  ageDays?: number;
}

export type VariantOf = (brand: MadeUpBrand) => Variant | Promise<Variant>;

/** Adds it to the lab, and gives its address there. */
export function serveVariant(lab: Lab, variant: Variant): string {
  const { host, path = '/', ageDays } = variant;
  const registration = ageDays === undefined ? {} : { registration: { ageDays } };
  lab.sites.set(host, { ...siteOf(loginPage(variant), variant), ...registration });
  return lab.link(`https://${host}${path}`);
}
