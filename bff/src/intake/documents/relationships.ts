import { posix } from 'node:path';
import type { Archive } from './archive';

export interface Relationship {
  /** A URL if it is external, and otherwise the name of a file in the archive. */
  target: string;
  isExternal: boolean;
  isPicture: boolean;
}

/** What one file of an Office document refers to, by ID. */
export async function relationshipsOf(
  file: string,
  archive: Archive,
): Promise<Map<string, Relationship>> {
  const { dir, base } = posix.parse(file);
  const relationships = new Map<string, Relationship>();
  await archive.walkXml(`${dir}/_rels/${base}.rels`, {
    open(name, attributes) {
      const target = attributes.get('target');
      if (name !== 'relationship' || !target || /^(?:mailto|tel):/i.test(target)) return;
      const isExternal = attributes.get('targetmode') === 'External';
      relationships.set(attributes.get('id') ?? '', {
        target: isExternal ? target : posix.resolve('/', dir, target).slice(1),
        isExternal,
        isPicture: attributes.get('type')?.endsWith('/image') ?? false,
      });
    },
  });
  return relationships;
}
