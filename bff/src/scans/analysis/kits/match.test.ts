import { ruleText } from '../../../../testing/kit-rules';
import { BUILT_IN_CATALOGUE } from '../../../brands/built-in';
import { readPage } from '../../../capture/page/read-page';
import { LimitExceeded } from '../../../platform/pool/pool';
import { kitHits, withoutLinkText } from '../../../verdict/kits/kit-hits';
import { parseRule } from '../../../verdict/kits/parse-rule';
import { withKitMatches } from '../../run/match-kits';
import { eachWithin } from './budget';
import { matchKits, viewOfMarkup } from './match';

const MARK = { 'html|contains': 'heron-7f3a' };
const FORM = '<form><input type="password"></form>';
const KIT = `<div id="heron-7f3a">${FORM}</div>`;
const rule = (selection, more?, file = 'heron.yml') =>
  parseRule(file, ruleText(selection, more), 'public');

function judge(html, { url = 'https://garden.example/', rules = [rule(MARK)], more = {} } = {}) {
  const page = readPage(url, html);
  const view = { ...viewOfMarkup(url, html, page.text), ...more };
  const { matches } = matchKits(rules, view, BUILT_IN_CATALOGUE);
  return { matches, hit: kitHits(url, page, matches, BUILT_IN_CATALOGUE)[0] };
}
const tagged = (...tags) => [rule(MARK, { tags })];

test('a match names the kit and its target, quotes the page, and credits the rule', () => {
  expect(judge(KIT, { rules: tagged('kit', 'target.paypal') }).hit).toMatchObject({
    id: 'known-kit',
    points: 60,
    description: expect.stringMatching(/"Heron kit", which targets PayPal/),
    evidence:
      'rule heron (Indicator of Kit by phish.report and contributors, ODbL): html "heron-7f3a"',
  });
  expect(judge(KIT, { rules: tagged('target.heron_bank') }).hit.brand.name).toBe('Heron Bank');
  expect(judge(KIT, { rules: tagged('target.generic-email') }).hit.brand).toBeUndefined();
  expect(judge(KIT, { rules: [rule(MARK, { level: 'potentially_malicious' })] }).hit.points).toBe(
    25,
  );
});

test.each([
  ['a technique', KIT, { rules: tagged('cloning') }],
  ["a known brand's site", KIT, { url: 'https://www.paypal.com/' }],
  [
    "an unknown target's own name",
    KIT,
    { url: 'https://my.heronbank.example/', rules: tagged('target.heron_bank') },
  ],
  ['an article', '<h1>A new phishing kit</h1><p>Look for heron-7f3a in the page.</p>', {}],
  ['a forum with a login', `${FORM}<pre>&lt;div id="heron-7f3a"&gt;</pre>`, {}],
  [
    'a search page',
    `${FORM}<input value="heron-7f3a">`,
    { url: 'https://garden.example/?q=heron%2D7f3a' },
  ],
  [
    'a rule that only excludes',
    KIT,
    { rules: [rule(MARK, { detection: { a: { title: 'x' }, condition: 'not a' } })] },
  ],
])('%s matches, and scores nothing', (_what, html, options) => {
  expect(judge(html, options)).toEqual({ matches: [expect.anything()], hit: undefined });
});

test('a kit cannot pass for an article, or for its target on a shared host', () => {
  expect(judge(`<p>Beware of phishing. heron-7f3a</p>${FORM}`).hit).toBeDefined();
  expect(judge(`${KIT}<code>phishing</code>`).hit).toBeDefined();
  const rules = tagged('target.heron_bank');
  expect(judge(KIT, { url: 'https://heronbank.github.io/', rules }).hit).toBeDefined();
});

test("a match on the link's own text scores, and cannot convict", () => {
  const rules = [rule({ 'requests|contains': '/heron/' })];
  const { matches, hit } = judge(FORM, { url: 'https://garden.example/heron/', rules });
  expect(hit.points).toBe(60);
  expect(withoutLinkText(matches)).toEqual([]);
  expect(withoutLinkText(judge(KIT).matches)).toHaveLength(1);
});

test('titles are decoded, and inline code is told from markup', () => {
  const html =
    '<TITLE>\n Log &amp; go </TITLE><script src=x>wing("<b>")</script ><style>.beak{}</style>';
  const found = (selection) => judge(html, { rules: [rule(selection)] }).matches.length === 1;
  expect(found({ title: 'Log & go', js: 'wing("<b>")', css: '.beak{}' })).toBe(true);
  expect(found({ 'js|contains': 'beak' })).toBe(false);
});

test('secrets are masked before a quote is cut', () => {
  const token = `AA${'x'.repeat(33)}`;
  const { matches } = judge(`<script>go("${'-'.repeat(50)}bot1234567:${token}")</script>`, {
    rules: [rule({ 'js|re': 'go.*', 'cookies|re': 'open.*' })],
    more: { cookies: [{ name: 'heron', domain: '', value: 'open-sesame' }] },
  });
  expect(matches[0].quotes.map(({ text }) => text)).toEqual([
    expect.stringMatching(/bot1234567:\*\*\*"\)$/),
    'heron=***',
  ]);
});

describe('the budget', () => {
  const endless = () => {
    for (;;);
  };

  test('work that never ends is stopped, and the work around it is done', () => {
    const done = [];
    const items = [() => done.push(1), endless, () => done.push(3)];
    expect(eachWithin({ eachMs: 300, totalMs: 60_000 }, items, (work) => work())).toEqual([
      endless,
    ]);
    expect(done).toEqual([1, 3]);
  });

  test('rules for which no time is left are named', () => {
    const view = viewOfMarkup('https://garden.example/', KIT, '');
    expect(matchKits([rule(MARK)], view, BUILT_IN_CATALOGUE, { eachMs: 1, totalMs: 0 })).toEqual({
      matches: [],
      skipped: ['heron'],
    });
  });

  test("if the pool's own limit is reached, the view keeps its pages and gets a note", async () => {
    const analysis = { run: () => Promise.reject(new LimitExceeded('memory')) };
    const pages = [{ content: readPage('https://garden.example/', KIT) }];
    expect(
      await withKitMatches({ analysis }, [rule(MARK)], [{ hops: [], notes: [], pages }]),
    ).toEqual([{ hops: [], pages, notes: [expect.stringContaining('kit rules were skipped')] }]);
  });
});
