import type { FileKind } from '@phishdown/contract';
import { PasswordProtected } from '../limits';
import type { Part } from '../part';
import { Archive } from './archive';
import { readOfficeText } from './office-text';
import { readWorkbook } from './workbook';

const OFFICE_ATTACHMENT = /^\w+\/(?:media\/.*\.(?!emf|wmf)\w+$|embeddings\/|afchunk)/i;
const MACOS_CLUTTER = /^__MACOSX\/|\.DS_Store$/;
const OPEN_DOCUMENT_CONTENT = /^(?:content\.xml$|Pictures\/)/;

/** Reads a zip file, which may be an Office or OpenDocument file. */
export async function readZip(bytes: Buffer, part: Part): Promise<FileKind> {
  const archive = await Archive.open(bytes, part.findings);
  if (archive.isAllEncrypted()) throw new PasswordProtected();
  const isWorkbook = archive.has('xl/workbook.xml');
  const isOffice = isWorkbook || archive.names.some((name) => /^(?:word|ppt)\/.*\.xml$/.test(name));
  if (isWorkbook) await readWorkbook(archive, part);
  if (isOffice) await readOfficeText(archive, part);

  const isOpenDocument = archive.has('mimetype') && archive.has('content.xml');
  const wanted = isOffice ? OFFICE_ATTACHMENT : isOpenDocument ? OPEN_DOCUMENT_CONTENT : /^/;
  for (const name of archive.names) {
    if (wanted.test(name) && !MACOS_CLUTTER.test(name))
      await part.readInner(name, () => archive.read(name));
  }
  return isWorkbook ? 'spreadsheet' : 'text';
}
