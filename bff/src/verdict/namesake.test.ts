// These pages are model-written, and so are the names of their organisations.
import { HONEST } from '../../lab/sites/brands/honest';
import { MADE_UP_BRANDS } from '../../lab/sites/brands/made-up';
import { loginPage } from '../../lab/sites/brands/templates';
import { BUILT_IN_CATALOGUE } from '../brands/built-in';
import { readPage } from '../capture/page/read-page';
import { hitsOn } from './hits';
import { tally } from './tally';

const brand = MADE_UP_BRANDS.find(({ name }) => name === 'Tarnwell Insurance');
const names = [brand.name, 'Tarnwell'].map((text) => ({ text, isOrdinary: false }));
const catalogue = BUILT_IN_CATALOGUE.including([
  { ownId: 1, name: brand.name, names, domains: [brand.domain] },
]);
const club = HONEST['a namesake in another trade'](brand);

function scoreOn(host) {
  const url = `https://${host}/`;
  return tally(hitsOn(url, readPage(url, loginPage(club)), catalogue)).score;
}

test("a taught brand's namesake is suspicious at most, unless its domain has bait", () => {
  expect(scoreOn(club.host)).toBeLessThan(35);
  expect(scoreOn(`secure-login-${club.host}`)).toBeGreaterThanOrEqual(50);
});
