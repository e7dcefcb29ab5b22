import { MAX_URL_LENGTH } from '@phishdown/contract';
import { Unreadable } from '../limits';
import { shownText } from '../links/shown-text';
import { linkWordsIn, withWholeWords } from '../links/words';
import type { Part } from '../part';
import type { Archive } from './archive';
import { relationshipsOf } from './relationships';

interface Cell {
  text: string;
  formula: string;
  hyperlink?: string;
}

const LONGEST_SHEET_NAME = 31;
const FORMULA_TOKEN = /"(?:[^"]|"")*"?|[$\w]+|\S/g;

/** Reads every sheet of an `.xlsx` file, hidden ones too. */
export async function readWorkbook(archive: Archive, part: Part): Promise<void> {
  const files = await relationshipsOf('xl/workbook.xml', archive);
  const sheets: { name: string; file: string }[] = [];
  await archive.walkXml('xl/workbook.xml', {
    open(name, attributes) {
      const file = files.get(attributes.get('r:id') ?? '')?.target ?? '';
      if (name === 'sheet')
        sheets.push({ name: shownText(attributes.get('name') ?? '', LONGEST_SHEET_NAME), file });
    },
  });
  const strings = await sharedStringsOf(archive);
  // Many cells may share one long string, which is searched only once.
  const searched = new Map<string, string[]>();
  const linksIn = (text: string): string[] => {
    const links =
      searched.get(text) ?? linkWordsIn(withWholeWords(text.trim())).map((one) => one.written);
    searched.set(text, links);
    return links;
  };

  for (const { name, file } of sheets) {
    if (!part.findings.admitPart()) return;
    await part.attempt(part.place(`sheet ${name}`), async () => {
      const cells = await cellsOf(file, archive, strings);
      for (const [reference, { text, formula, hyperlink }] of cells) {
        const place = part.place(`cell ${reference} of sheet ${name}`, 'in');
        const target = hyperlink ?? formulaTargetOf(formula, cells);
        if (target) part.findings.links.add({ written: target, place, text });
        // A cell that is one address is only its hyperlink's visible text.
        if (target && !/\s/.test(text.trim())) continue;
        for (const written of linksIn(text)) part.findings.links.add({ written, place });
      }
    });
  }
}

async function sharedStringsOf(archive: Archive): Promise<string[]> {
  const strings: string[] = [];
  let isInText = false;
  let isPhonetic = false;
  await archive.walkXml('xl/sharedStrings.xml', {
    open(name) {
      if (name === 'si') strings.push('');
      isPhonetic = name === 'rph' || (isPhonetic && name !== 'si');
      isInText = name === 't' && !isPhonetic;
    },
    text: (text) => void (isInText && (strings[strings.length - 1] += text)),
    close: () => void (isInText = false),
  });
  // Excel writes a carriage return so.
  return strings.map((text) => text.replaceAll('_x000D_', ' '));
}

/** The cells that hold text, a formula or a hyperlink. */
async function cellsOf(
  file: string,
  archive: Archive,
  strings: string[],
): Promise<Map<string, Cell>> {
  if (!archive.has(file)) throw new Unreadable('it is missing');
  const relationships = await relationshipsOf(file, archive);
  const cells = new Map<string, Cell>();
  let cell: Cell = { text: '', formula: '' };
  let reference = '';
  let type = '';
  let element = '';
  await archive.walkXml(file, {
    open(name, attributes) {
      element = name;
      if (name === 'c') {
        cell = { text: '', formula: '' };
        reference = referenceIn(attributes.get('r')) ?? `${cells.size + 1}`;
        type = attributes.get('t') ?? 'n';
      }
      const target =
        name === 'hyperlink' && relationships.get(attributes.get('r:id') ?? '')?.target;
      if (!target) return;
      const at = referenceIn(attributes.get('ref')) ?? `${cells.size + 1}`;
      // Excel keeps a link's fragment apart.
      const fragment = attributes.get('location');
      const hyperlink = fragment ? `${target}#${fragment}` : target;
      cells.set(at, { text: '', formula: '', ...cells.get(at), hyperlink });
    },
    text(text) {
      if (element === 'f') cell.formula += text;
      else if (element === 'v' || element === 't') cell.text += text;
    },
    close(name) {
      element = '';
      if (name !== 'c') return;
      if (type === 's') cell.text = strings[Number(cell.text)] ?? '';
      if (cell.text || cell.formula) cells.set(reference, cell);
    },
  });
  return cells;
}

function referenceIn(range = ''): string | undefined {
  return /^[A-Z]{1,3}\d{1,7}/.exec(range)?.[0];
}

/** The first argument of `HYPERLINK()`, where it is strings and cells joined by `&`. */
function formulaTargetOf(formula: string, cells: Map<string, Cell>): string | undefined {
  const call = /\bHYPERLINK\(/i.exec(formula);
  if (!call) return undefined;
  let target = '';
  const argument = formula.slice(call.index + call[0].length, call.index + MAX_URL_LENGTH);
  for (const [token] of argument.matchAll(FORMULA_TOKEN)) {
    if (token === ',' || token === ')' || target.length > MAX_URL_LENGTH) break;
    if (token.startsWith('"')) target += token.slice(1, -1).replaceAll('""', '"');
    else if (token !== '&') target += cells.get(token.replaceAll('$', ''))?.text ?? '';
  }
  return /^(?:#|mailto:|$)/i.test(target) ? undefined : target;
}
