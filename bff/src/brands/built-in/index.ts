import { BrandCatalogue } from '../catalogue';
import { brandFrom } from './brand-row';
import directory from './directory.json';
import muchImitated from './much-imitated.json';

// A directory row with no domains of its own only adds sister domains to the much imitated brand of that name.
const rows = directory.map(brandFrom);
const sistersOf = new Map(rows.map(({ name, sisterDomains }) => [name, sisterDomains]));

/** The brands that ship with PhishDown. */
export const BUILT_IN_CATALOGUE = new BrandCatalogue(
  muchImitated
    .map(brandFrom)
    .map((brand) => ({ ...brand, sisterDomains: sistersOf.get(brand.name) })),
  rows.filter(({ domains }) => domains.length > 0),
);
