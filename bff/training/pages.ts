import { readPage } from '../src/capture/page/read-page';
import type { PageContent } from '../src/capture/page/types';
import { baseDomainOf } from '../src/urls/host';
import { foldOf, type Example } from './dataset';

const OPENING_CHARS = 80;

export interface PageExample extends Example {
  page: PageContent;
  weight: number;
  /** The same for all pages that share a domain or a template, so that no kit is on both sides. */
  templateFold: number;
}

export function parsePages(examples: Example[]): PageExample[] {
  return groupPages(
    examples.map(({ html = '', ...example }) => ({
      ...example,
      page: readPage(example.url.href, html),
    })),
  );
}

export function groupPages(pages: (Example & { page: PageContent })[]): PageExample[] {
  const parents = new Map<string, string>();
  const rootOf = (key: string): string => {
    const parent = parents.get(key);
    return parent === undefined ? key : rootOf(parent);
  };
  const domainKeyOf = ({ url }: Example): string => baseDomainOf(url.hostname);
  for (const example of pages) {
    for (const template of templatesOf(example.page)) {
      const [domain, other] = [rootOf(domainKeyOf(example)), rootOf(template)];
      // A template's key is longer than any domain, so a group's root is always a domain.
      const [root, branch] = domain.length < other.length ? [domain, other] : [other, domain];
      if (root !== branch) parents.set(branch, root);
    }
  }
  return pages.map((example) => ({
    ...example,
    weight: 1,
    templateFold: foldOf(rootOf(domainKeyOf(example))),
  }));
}

/** Copies of one template have the same count of each tag, or begin with the same words. */
function templatesOf({ tagCounts, title, text }: PageContent): string[] {
  const opening = `${title} ${text.slice(0, OPENING_CHARS)}`.replace(/\d+/g, '').trim();
  const keys = [[...tagCounts].sort().join(), ...(opening ? [opening] : [])];
  return keys.map((key) => key.padEnd(300));
}
