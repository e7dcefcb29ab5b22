import fc from 'fast-check';
import { RE2JS } from 're2js';
import { ruleText } from '../../../testing/kit-rules';
import { holds } from '../../../testing/property';
import { GramFilter } from './gram-filter';
import { KitMatcher } from './matcher';
import { parseRule } from './parse-rule';
import { requiredText } from './required-text';
import { FIELDS } from './types';

const CAPTURE = {
  ...Object.fromEntries(FIELDS.map((field) => [field, []])),
  hostname: ['login.heron.example'],
  title: ['Sign in'],
  html: ['<form id="heron-0123">/*mark*/ aGVyb24='],
  js: ['var wing = 1', 'send("beak.php")'],
};
const parse = (text, origin = 'public') => parseRule('sub/Heron.v2.YAML', text, origin);
const matches = (text) => new KitMatcher(CAPTURE).match(parse(text)) !== null;

test.each([
  [{ 'html|contains': 'id="heron' }, true],
  [{ 'html|contains': 'id="Heron' }, false],
  [{ 'dom|contains': 'id="heron' }, false],
  [{ title: 'Sign in' }, true],
  [{ title: 'Sign' }, false],
  [{ 'hostname|startswith': 'login.' }, true],
  [{ 'hostname|startswith': 'heron' }, false],
  [{ 'hostname|endswith': '.heron.example' }, true],
  [{ 'hostname|endswith': 'login' }, false],
  [{ 'js|contains': ['absent', 'beak'] }, true],
  [{ 'js|contains|all': ['absent', 'beak'] }, false],
  [{ 'js|contains|all': ['wing', 'beak'] }, true],
  [{ 'js|contains': 'wing', title: 'Other' }, false],
  [[{ title: 'Other' }, { 'js|contains': 'wing' }], true],
  [{ 'html|re': 'heron-\\d{4}"' }, true],
  [{ 'html|re': 'HERON-\\d' }, false],
  [{ 'html|re': '(?i)HERON-\\d' }, true],
  [{ 'html|base64|contains': 'heron' }, true],
  [{ 'html|contains': '/*mark*/' }, true],
  [{ 'html|contains': 'form*heron' }, false],
])('%j gives %s', (selection, expected) => {
  expect(matches(ruleText(selection))).toBe(expected);
});

test('numbers stay as written, and anchors and lists of conditions work', () => {
  const rule = (number) => `detection:
  a: &shared
    html|contains: ${number}
  b: { <<: *shared, title: Sign in }
  c: { title: Other }
  condition: [c, a and b]
---`;
  expect([matches(rule('0123')), matches(rule('00123'))]).toEqual([true, false]);
});

test("a rule's id is its file's name, unless it has one", () => {
  expect(parse(ruleText({ title: 'x' })).id).toBe('Heron.v2');
  expect(parse(ruleText({ title: 'x' }, { id: 'own-id' })).id).toBe('own-id');
});

test.each([
  [['kit', 'cloning'], 'public', 'kit'],
  [['target.heron_bank'], 'public', 'kit'],
  [['malware.heron'], 'public', 'malware'],
  [['cloning', 'target_country.uk'], 'public', 'technique'],
  [undefined, 'public', 'technique'],
  [undefined, 'own', 'kit'],
  [['cloning'], 'own', 'technique'],
])('the tags %j make a %s rule a %s', (tags, origin, kind) => {
  expect(parse(ruleText({ title: 'x' }, { tags }), origin).kind).toBe(kind);
});

const laughs = [...'bcdefgh'].map(
  (name, at) => `${name}: &${name} [${`*${'abcdefg'[at]},`.repeat(9)}]`,
);

test.each([
  ['', 'no "detection"'],
  ['title: "open\ndetection: [', 'YAML cannot be read'],
  [['a: &a [x]', ...laughs].join('\n'), 'alias'],
  [`a: ${'['.repeat(20_000)}`, 'YAML cannot be read'],
  [`${ruleText({ title: 'x' })}---\n${ruleText({ title: 'y' })}`, 'only one rule'],
  ['detection:\n  a: { title: x }', 'no condition'],
  ['detection:\n  a:\n    html|contains: #main\n  condition: a', 'empty value'],
  [ruleText({ 'body|contains': 'x' }), '"body" is not a field'],
  [ruleText({ 'html|contain': 'x' }), '"contain" is not a modifier'],
  [ruleText({ 'html|contains|re': 'x' }), 'cannot have both'],
  [ruleText({ 'html|contains|all': [] }), 'empty value'],
  [ruleText({ 'html|contains': { a: 'b' } }), 'takes a text'],
  [ruleText(['keyword']), 'must name a field'],
  [ruleText({}), 'must name a field'],
  [ruleText({ 'html|re': '(?=x)' }), 'not valid RE2'],
  [ruleText({ 'html|re': '[a-z]{1000}'.repeat(6) }), 'repeats too much'],
])('refuses bad rule %#, and says why', (text, cause) => {
  expect(() => parse(text)).toThrow(cause);
});

describe('the shortcuts never hide a match', () => {
  test('the filter passes every part of its texts, and stops other text', () => {
    const texts = fc.array(fc.string({ unit: 'binary', maxLength: 40 }), { minLength: 1 });
    holds(
      fc.property(texts, fc.nat(40), fc.nat(40), (all, start, length) =>
        new GramFilter(all).mayContain(all.at(-1).slice(start, start + length)),
      ),
    );
    expect(new GramFilter(CAPTURE.html).mayContain('id="heron-9999"')).toBe(false);
  });

  test("every match of a pattern holds the pattern's required text", () => {
    const pieces =
      'a b ab , 1 \\. \\b \\] . * + ? | ( ) (?: (?i) [ ] [^ [ab] {0,1} {2} { } ^ $ \\x61';
    const joined = (parts, maxLength) =>
      fc.array(fc.constantFrom(...parts), { maxLength, size: 'max' }).map((all) => all.join(''));
    const texts = fc.array(joined([...'aabbA.,1]{}'], 6), { minLength: 20 });
    holds(
      fc.property(joined(pieces.split(' '), 6), texts, (source, all) => {
        let pattern;
        try {
          pattern = RE2JS.compile(source);
        } catch {
          fc.pre(false);
        }
        return all.every((text) => !pattern.test(text) || text.includes(requiredText(source)));
      }),
      5000,
    );
    expect(requiredText('(Heron|Egret)\\/Files?[0-9]')).toBe('/File');
  });
});
