import type { Part } from '../part';
import { readProse } from '../text/prose';
import type { Archive } from './archive';
import { relationshipsOf } from './relationships';

const HOLDS_TEXT =
  /^(?:word\/(?:document|header|footer|footnotes|endnotes|comments|settings)|ppt\/(?:slides\/slide|notesSlides\/notesSlide)|xl\/(?:drawings\/drawing|comments))\d*\.xml$/;

/** Reads the words and hyperlinks of a Word or PowerPoint file, and a workbook's shapes and comments. */
export async function readOfficeText(archive: Archive, part: Part): Promise<void> {
  for (const file of archive.names.filter((name) => HOLDS_TEXT.test(name))) {
    const slide = /\/slide(\d+)\.xml$/.exec(file)?.[1];
    const place = slide ? part.place(`slide ${slide}`) : (part.name ?? 'the document');
    await part.attempt(place, () => readTextFile(file, archive, place, part));
  }
}

async function readTextFile(
  file: string,
  archive: Archive,
  place: string,
  part: Part,
): Promise<void> {
  const labels = new Map<string, string>();
  let text = '';
  let isInText = false;
  /** Word puts runs inside a hyperlink, and PowerPoint a hyperlink inside a run. */
  let link: { id: string; endsWith: string } | null = null;
  await archive.walkXml(file, {
    open(name, attributes) {
      const id = attributes.get('r:id');
      isInText = name === 't' || name === 'instrtext';
      if (id && name === 'hyperlink') link = { id, endsWith: name };
      else if (id && name === 'hlinkclick') link = { id, endsWith: 'r' };
      else if (name === 'fldsimple') text += ` ${attributes.get('w:instr') ?? ''} `;
      else if (name === 'br' || name === 'tab' || name === 'fldchar') text += ' ';
    },
    text(words) {
      if (isInText && link) labels.set(link.id, (labels.get(link.id) ?? '') + words);
      else if (isInText) text += words;
    },
    close(name) {
      isInText = false;
      if (name === link?.endsWith || name === 'cnvpr') link = null;
      if (name === 'p' || name === 'comment') text += '\n\n';
    },
  });
  for (const [id, { target, isExternal, isPicture }] of await relationshipsOf(file, archive)) {
    if (isExternal && !isPicture)
      part.findings.links.add({ written: target, place, text: labels.get(id), beside: '' });
  }
  readProse(text, place, part);
}
