import type { Rule } from '../rule';
import type { Subject } from '../subject';

const UNPACKED =
  /(?:document\.write(?:ln)?|eval)\s*\(\s*(?:window\.)?(?:unescape|atob|decodeURIComponent)\s*\(\s*(?:(?:escape|atob)\s*\(\s*)*["'`][^"'`]{600}/;
const WRITES_DECODED =
  /document\.write(?:ln)?\s*\(\s*(?:window\.)?(?:unescape|atob|decodeURIComponent)\s*\(\s*[\w$]{1,40}\s*\)/;
const ENCODED_TEXT = /["'`][\w%+/=.*@-]{600}/;
const SCRAMBLED_NAME = /\b_0x[\da-f]{4,6}\b/g;
const BLOCKS_MENU = /contextmenu[^;]{0,120}(?:preventDefault|return false)/i;
const BLOCKS_TOOLS =
  /(?:keyCode|which)\s*===?\s*123\b|key\s*===?\s*["']F12["']|setInterval\([^)]{0,30}\)?[^)]{0,30}\bdebugger\b|disable-devtool/;
const DISGUISED_WORD =
  /[\u{1D400}-\u{1D7FF}]{4,}|\b[a-zA-Z]+[аеорсухіѕοα]+[a-zA-Z]{2,}\b|\bp[a@][s$*]{2}(?:vv[o0]|w0|\*+o?)rd|\bp(?:[à-åā]ssw.rd|assw[ò-öō]rd|assw[or]*\*+r?d)/u;

/** Honest sites do these things now and then, so they count mainly on a page that asks for secrets. */
function weight({ secrets, claim }: Subject, alone: number, beside: number): number {
  return secrets.length > 0 || claim ? beside : alone;
}

export const EVASION_RULES: Rule<Subject>[] = [
  {
    id: 'packed-page',
    group: 'evasion',
    test(subject) {
      const { script } = subject;
      const written = WRITES_DECODED.exec(script)?.[0];
      const code = UNPACKED.exec(script)?.[0] ?? (written && ENCODED_TEXT.test(script) && written);
      if (!code) return null;
      return {
        points: weight(subject, 8, 20),
        description: 'The page arrives encoded and unpacks itself, which hides it from filters.',
        evidence: `script "${code.slice(0, 80)}…"`,
      };
    },
  },
  {
    id: 'obfuscated-script',
    group: 'evasion',
    test(subject) {
      const names = subject.script.match(SCRAMBLED_NAME) ?? [];
      if (names.length < 40) return null;
      return {
        points: weight(subject, 2, 6),
        description: 'A script on the page has been scrambled to be unreadable.',
        evidence: `${names.length} names such as ${names[0]}`,
      };
    },
  },
  {
    id: 'blocks-inspection',
    group: 'evasion',
    test(subject) {
      const menu = BLOCKS_MENU.exec(subject.script)?.[0];
      const tools = BLOCKS_TOOLS.exec(subject.script)?.[0];
      const points = weight(subject, tools ? 3 : 0, tools ? 12 : 3);
      if (!(tools ?? menu) || points === 0) return null;
      return {
        points,
        description: 'The page tries to keep visitors from looking at its source.',
        evidence: `script "${(tools ?? menu)?.slice(0, 100)}"`,
      };
    },
  },
  {
    id: 'disguised-words',
    group: 'evasion',
    test({ page, secrets, claim }) {
      const shown = [page?.title, ...secrets.map(({ prompt }) => prompt)].join(' ');
      const word =
        secrets.length > 0 || claim ? DISGUISED_WORD.exec(shown.toLowerCase())?.[0] : undefined;
      if (!word) return null;
      return {
        points: 20,
        description:
          'Words on the page are spelt with stand-in letters, so that filters miss them.',
        evidence: `text "${word}"`,
      };
    },
  },
];
