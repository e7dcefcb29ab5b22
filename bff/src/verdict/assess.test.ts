import fc from 'fast-check';
import { page } from '../../lab/site';
import { paypalLogin } from '../../lab/sites/phishing';
import { holds } from '../../testing/property';
import { readPage } from '../capture/page/read-page';
import { hitsOn } from './assess';
import { GROUP_CAPS } from './rule';
import { tally } from './tally';

const judge = (url, html?) => tally(hitsOn(url, html === undefined ? null : readPage(url, html)));
const ids = (url, html?) => judge(url, html).findings.map(({ id }) => id);

test.each([
  ['https://paypal-login.example/', 'brand-in-domain'],
  ['https://paypal.com.evil.example/', 'brand-in-subdomain'],
  ['https://paypa1.example/', 'lookalike-name'],
  ['https://metamsak.example/', 'lookalike-name'],
  ['https://coinbse.example/', 'lookalike-name'],
  ['https://раураӏ.example/', 'homoglyph-name'],
  ['https://bank.example@bad.example/', 'host-disguised-by-user-name'],
  ['http://192.0.2.1/', 'bare-ip-address'],
])('%s shows %s', (url, id) => {
  expect(ids(url)).toContain(id);
});

test("a brand's login is malicious anywhere but on its own domain", () => {
  expect(judge('https://site.example/', paypalLogin()).score).toBeGreaterThanOrEqual(75);
  expect(judge('https://sites.google.com/view/x', paypalLogin()).score).toBeGreaterThanOrEqual(75);
  expect(judge('https://www.paypal.com/signin', paypalLogin()).score).toBeLessThan(10);
});

test('asking for a seed phrase is malicious without any brand', () => {
  const html = page('Sync', '<textarea placeholder="Recovery phrase"></textarea>');
  expect(judge('https://site.example/', html).score).toBeGreaterThanOrEqual(50);
});

test('the points add up to the score, within every cap', () => {
  const hit = fc.record({ group: fc.constantFrom(...Object.keys(GROUP_CAPS)), points: fc.nat(90) });
  holds(
    fc.property(fc.array(hit), (hits) => {
      const { score, findings } = tally(
        hits.map((one) => ({ ...one, id: 'a', description: '', evidence: '' })),
      );
      const sum = (some) => some.reduce((total, { points }) => total + points, 0);
      expect(sum(findings)).toBe(score);
      expect(score).toBeLessThanOrEqual(100);
      for (const [group, cap] of Object.entries(GROUP_CAPS)) {
        expect(sum(findings.filter((finding) => finding.group === group))).toBeLessThanOrEqual(cap);
      }
    }),
  );
});
