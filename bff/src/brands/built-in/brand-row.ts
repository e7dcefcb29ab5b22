import type { Brand } from '../catalogue';

/**
 * A row of the brand files: the brand's names, its domains, and perhaps its sister domains and the word `software`.
 *
 * The first name is the one shown. `~` marks a name that is also ordinary words or a short
 * abbreviation, which needs more evidence to count. `label.*` stands for that label under `.com`
 * and the large country suffixes.
 */
export type BrandRow = readonly string[];

const LARGE_SUFFIXES =
  `com co.uk de fr it es nl be at ch se no dk fi pl cz sk ro pt ie gr ru com.tr ca com.mx mx com.br
  com.ar cl com.co co.jp jp co.kr cn com.cn com.hk com.tw com.sg sg com.my co.id co.th in co.in com.au
  co.nz co.za ae co.il`.split(/\s+/);

export function brandFrom([nameList = '', domains = '', sisters = '', kind]: BrandRow): Brand {
  const names = nameList
    .split(', ')
    .map((name) => ({ text: name.replace('~', ''), isOrdinary: name.startsWith('~') }));
  return {
    name: names[0]?.text ?? '',
    names,
    domains: domainsIn(domains),
    sisterDomains: domainsIn(sisters),
    isSoftware: kind === 'software',
  };
}

function domainsIn(list: string): string[] {
  return list
    .split(' ')
    .filter(Boolean)
    .flatMap((domain) =>
      domain.endsWith('.*') ? LARGE_SUFFIXES.map((suffix) => domain.slice(0, -1) + suffix) : domain,
    );
}
