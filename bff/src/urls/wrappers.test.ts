import fc from 'fast-check';
import { holds } from '../../testing/property';
import { InvalidTarget } from './parse-target';
import { readPastedLink } from './pasted-link';

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LINK = 'https://bad.example/a_b-c/login?next=%2Fhome&x=1+2#top';

const WRAP = {
  'Microsoft Safe Links': (link) =>
    `https://eur02.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02%7Cpat%40mail.example%7C1&reserved=0`,
  Proofpoint: (link) =>
    `https://urldefense.proofpoint.com/v2/url?u=${encodeURIComponent(link).replaceAll('-', '%2D').replaceAll('_', '%5F').replaceAll('%2F', '_').replaceAll('%', '-')}&d=DwMF&c=x`,
  Google: (link) => `https://www.google.com/url?sa=t&q=${encodeURIComponent(link)}&usg=AOv`,
  Facebook: (link) => `https://l.facebook.com/l.php?u=${encodeURIComponent(link)}&h=AT0`,
  Barracuda: (link) => `https://linkprotect.cudasvc.com/url?a=${encodeURIComponent(link)}&c=E,1`,
};

function proofpointV3(link) {
  let moved = '';
  const marked = link.replace(/[#%+*]{1,65}/g, (run) => {
    moved += run;
    return run.length === 1 ? '*' : `**${BASE64URL[run.length - 2]}`;
  });
  return `https://urldefense.com/v3/__${marked}__;${Buffer.from(moved).toString('base64url')}!!Ab1!cD-e$`;
}

const hrefOf = (text) => readPastedLink(text).url.href;

test('any stack of wrappers gives the real link, and nothing else of theirs', () =>
  holds(
    fc.property(
      fc.array(fc.constantFrom(...Object.entries(WRAP), ['Proofpoint', proofpointV3]), {
        maxLength: 4,
      }),
      (layers) => {
        const target = readPastedLink(layers.reduceRight((link, [, wrap]) => wrap(link), LINK));
        expect(target.url.href).toBe(LINK);
        expect(target.wrappers.map(({ name }) => name)).toEqual(layers.map(([name]) => name));
        expect(JSON.stringify(target)).not.toMatch(/pat/);
      },
    ),
  ));

test.each([
  [
    'https://urldefense.com/v3/__https://bad.example/**Ex__;5L2g5aW9!!a!b$',
    'https://bad.example/%E4%BD%A0%E5%A5%BDx',
  ],
  [
    'https://urldefense.com/v3/__https://bad.example/caf*__;w6k!!a!b$',
    'https://bad.example/caf%C3%A9',
  ],
  ['https://urldefense.com/v3/__https:/bad.example/a__;!!a!b$', 'https://bad.example/a'],
  ['https://www.google.com/amp/s/bad.example/a?b=1', 'https://bad.example/a?b=1'],
  ['https://www.google.co.uk/amp/bad.example%2Fa', 'http://bad.example/a'],
  [
    'hxxps://NAM12.SafeLinks.protection.outlook[.]com/?URL=http%3A%2F%2Fbad.example&amp;data=1',
    'http://bad.example/',
  ],
  [`https://bad.example/ <${WRAP.Google('https://bad.example/')}>`, 'https://bad.example/'],
])('%s is %s', (wrapped, real) => {
  expect(hrefOf(wrapped)).toBe(real);
});

test.each([
  'https://safelinks.protection.outlook.com.bad.example/?url=https%3A%2F%2Fbakery.example',
  'https://google.com.example/url?q=https%3A%2F%2Fbakery.example',
  'https://sites.google.com/url?q=https%3A%2F%2Fbakery.example',
  'https://www.google.com/search?q=https%3A%2F%2Fbakery.example',
  'https://protect-eu.mimecast.com/s/AbCd?domain=bakery.example',
])('%s is no wrapper that can be read', (link) => {
  expect(hrefOf(link)).toBe(link);
});

test.each([
  ['https://eur02.safelinks.protection.outlook.com/?data=pat%40mail.example', /missing or cut off/],
  ['https://urldefense.com/v3/__https://bad.example/a*b', /missing or cut off/],
  [WRAP.Google('javascript:alert(1)'), /wrapped by Google.*not javascript/],
  [Array(13).fill(0).reduce(WRAP.Google, 'http://a.example/'), /more than 12 times/],
])('a wrapper with no link to scan is refused: %#', (link, message) => {
  expect(() => hrefOf(link)).toThrow(message);
});

test('any text in a wrapper gives a link or a refusal', () =>
  holds(
    fc.property(
      fc.constantFrom(
        'https://urldefense.com/v3/__',
        'https://urldefense.com/v2/url?u=',
        'https://google.com/amp/s/',
      ),
      fc.string({ unit: fc.constantFrom(...'*_;!$%-A2/é', 'a.example', '__;', 'http://') }),
      (start, rest) => {
        let outcome;
        try {
          outcome = readPastedLink(start + rest).url;
        } catch (error) {
          outcome = error;
        }
        expect([URL, InvalidTarget]).toContain(outcome.constructor);
      },
    ),
  ));
