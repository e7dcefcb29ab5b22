import fc from 'fast-check';
import { holds } from '../../../testing/property';
import { slackBodyOf } from './slack';

const PIECES = [
  '@here',
  '<!channel>',
  '<@U1>',
  '`',
  '\n',
  '&lt;',
  '[a](https://a.example)',
  'www.',
  'a',
  'ftp://',
  '\u202e',
  'x'.repeat(199),
];
const words = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary' })));

test("a page's words stay in one short code span, with no mention or link", () =>
  holds(
    fc.property(words, (pieces) => {
      const facts = { Title: `T${pieces.join('')}`, Empty: ' ', Absent: null };
      const message = { type: 'scan.completed', headline: 'Done', facts, data: { link: '/' } };
      const { text } = slackBodyOf(message as never) as { text: string };

      expect(text).toMatch(/^Done\nTitle: `[^`\n<>@]+`\n\/$/);
      expect(text).not.toMatch(/&(?!amp;)|(?:http|ftp)s?:\/\/|\w\.\w/);
      expect(text.length).toBeLessThan(1100);
    }),
  ));
