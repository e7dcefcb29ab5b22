import { LRUCache } from 'lru-cache';
import type { BrandCatalogue } from '../../../brands/catalogue';
import type { TaughtBrands } from '../../../brands/taught/versions';

/** The current version, and those of a few scans that are being replayed. */
const KEPT_VERSIONS = 3;

/** Gives a function that adds one version of the taught brands to the built-in ones. */
export function cataloguesUpon(
  builtIn: BrandCatalogue,
): (taught: TaughtBrands | null) => BrandCatalogue {
  const built = new LRUCache<number, BrandCatalogue>({ max: KEPT_VERSIONS });
  return (taught) => {
    if (!taught) return builtIn;
    const catalogue = built.get(taught.version) ?? builtIn.including(taught.brands);
    built.set(taught.version, catalogue);
    return catalogue;
  };
}
