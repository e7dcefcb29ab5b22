// Pages that swap what they show without leaving their address. Whichever version is the scam must be judged.
import { page } from '../../site';
import { paypalLogin } from '../phishing';
import { encoded, honest, post, scam, script, type Sites } from './parts';
import { SUPPORT_SCAM } from './scripts';

const RECIPES =
  '<p>Plum jam needs firm fruit, sugar and a wide pan. Boil it until it sets on a cold plate.</p>'.repeat(
    12,
  );

const kitchen = (form: string): string =>
  page('The Jam Pan', `<h1>The Jam Pan</h1>${form}${RECIPES}`);

const WITH_SEARCH = kitchen(post('/act/search', '<input name="q" placeholder="Search recipes">'));
const WITH_COMMENT = kitchen(post('/act/comment', '<textarea name="comment"></textarea>'));

/** Shows `first`, and then each other page after its number of seconds. */
function swapping(first: string, ...others: [seconds: number, html: string][]): string {
  const swaps = others.map(
    ([seconds, html]) =>
      `setTimeout(() => (document.documentElement.innerHTML = ${encoded(html)}), ${seconds * 1000});`,
  );
  return first.replace('</body>', `${script(swaps.join(''))}</body>`);
}

export const scams: Sites = {
  'damson-lane.example': scam(
    'a page with a search box, which a scam without a field replaces',
    swapping(WITH_SEARCH, [5, SUPPORT_SCAM]),
  ),
  'quince-lane.example': scam(
    'a login, which a page with a search box replaces',
    swapping(paypalLogin(), [25, WITH_SEARCH]),
  ),
  'medlar-lane.example': scam(
    'a login between two pages with other fields',
    swapping(WITH_SEARCH, [2, paypalLogin()], [25, WITH_COMMENT]),
  ),
};

export const lookalikes: Sites = {
  'greengage-lane.example': honest(
    'a page whose fields come and go',
    swapping(
      WITH_SEARCH,
      [2, WITH_COMMENT],
      [5, kitchen('')],
      [10, WITH_SEARCH],
      [20, kitchen('')],
    ),
  ),
};
