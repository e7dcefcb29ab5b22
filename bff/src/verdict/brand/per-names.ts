import type { BrandNames } from '../../brands/names';

/** Builds an index the first time that it is needed for a set of names, and keeps it as long as they live. */
export function perNames<Index>(build: (names: BrandNames) => Index): (names: BrandNames) => Index {
  const built = new WeakMap<BrandNames, Index>();
  return (names) => {
    const index = built.get(names) ?? build(names);
    built.set(names, index);
    return index;
  };
}
