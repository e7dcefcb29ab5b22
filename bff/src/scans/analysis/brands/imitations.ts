import type { BrandCatalogue } from '../../../brands/catalogue';
import { readCapturedPage } from '../../../capture/page/read-page';
import type { Appearance } from '../../../pictures/likeness/types';
import { runRules } from '../../../verdict/run-rules';
import { sightBrandsOn, type PicturedPage } from './pictured-page';

/** A mere mention in a host name gives fewer points. */
const LEAST_POINTS = 20;

export interface Imitation {
  ownId: number;
  reason: string;
}

/** The taught brands that a stored page imitates, or an address whose page is gone, each with the weightiest reason. */
export async function imitationsOn(
  url: string,
  page: PicturedPage | null,
  brands: Appearance[],
  catalogue: BrandCatalogue,
): Promise<Imitation[]> {
  if (!URL.canParse(url)) return [];
  const content = page && {
    ...readCapturedPage(page).content,
    sightings: await sightBrandsOn(page, brands),
  };
  return runRules(new URL(url), content, catalogue)
    .hits.filter(({ points }) => points >= LEAST_POINTS)
    .sort((a, b) => b.points - a.points)
    .flatMap(({ brand, description }) =>
      brand?.ownId ? { ownId: brand.ownId, reason: description } : [],
    )
    .filter(({ ownId }, at, all) => all.findIndex((each) => each.ownId === ownId) === at);
}
