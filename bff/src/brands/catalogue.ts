import { suffixesOf } from '../urls/host';
import { sharedHostOf } from '../urls/shared-hosts';
import { BrandNames } from './names';

export interface Brand {
  name: string;
  names: { text: string; isOrdinary: boolean }[];
  /** The first domain is the one that a finding names. */
  domains: string[];
  /** The brand's name is no disguise on these. They are not trusted further, since some are former domains. */
  sisterDomains?: string[];
  /** Its customers may run it on their own domains, under its name. */
  isSoftware?: boolean;
  /** Set for a brand that the team has taught. */
  ownId?: number;
  /** The keys of other names on a taught brand's real pages, such as its template's. */
  credits?: string[];
}

/**
 * A fixed set of brands, indexed by domain and by name. To change the brands, make a new catalogue.
 *
 * The `muchImitated` brands have been chosen one by one: their sites are trusted, and a hint of their names counts.
 * The `directory` is far larger. It tells where a name is at home, but many of its sites carry their customers' pages.
 */
export class BrandCatalogue {
  readonly brands: readonly Brand[];
  readonly names: BrandNames;
  readonly directoryNames: BrandNames;
  private readonly byTrustedDomain: Map<string, Brand[]>;
  private readonly byAnyDomain: Map<string, Brand[]>;

  constructor(
    private readonly muchImitated: readonly Brand[],
    private readonly directory: readonly Brand[] = [],
    directoryNames = new BrandNames(directory),
  ) {
    this.brands = [...muchImitated, ...directory];
    this.names = new BrandNames(muchImitated);
    this.directoryNames = directoryNames;
    this.byTrustedDomain = indexBy(muchImitated, ({ domains }) => domains);
    this.byAnyDomain = indexBy(this.brands, ({ domains, sisterDomains = [] }) => [
      ...domains,
      ...sisterDomains,
    ]);
  }

  /** A catalogue in which these brands are much imitated too. Where a name is shared, it is theirs. */
  including(brands: readonly Brand[]): BrandCatalogue {
    return new BrandCatalogue(
      [...this.muchImitated, ...brands],
      this.directory,
      this.directoryNames,
    );
  }

  /** The much imitated brands that run this host, and vouch for it. A host where anyone can publish has no owner. */
  ownersOf(hostname: string): Brand[] {
    const owners = lookUp(this.byTrustedDomain, hostname);
    const shared = owners.length > 0 && sharedHostOf(hostname);
    if (!shared) return owners;
    // The team may have its site on a platform, under a name of its own.
    const isTenancy = (domain: string): boolean =>
      domain.endsWith(`.${shared.platform}`) && suffixesOf(hostname).includes(domain);
    return owners.filter(({ ownId, domains }) => ownId !== undefined && domains.some(isTenancy));
  }

  /** The brands whose domain this host is under, even if they let others publish on it. */
  landlordsOf(hostname: string): Brand[] {
    return lookUp(this.byAnyDomain, hostname);
  }
}

function indexBy(
  brands: readonly Brand[],
  domainsOf: (brand: Brand) => string[],
): Map<string, Brand[]> {
  const index = new Map<string, Brand[]>();
  for (const brand of brands)
    for (const domain of domainsOf(brand)) index.set(domain, [...(index.get(domain) ?? []), brand]);
  return index;
}

function lookUp(index: Map<string, Brand[]>, hostname: string): Brand[] {
  return suffixesOf(hostname).flatMap((suffix) => index.get(suffix) ?? []);
}
