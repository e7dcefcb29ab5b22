import { wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';
import type { Address } from '../address';
import { formServiceOf } from '../rules/form-services';
import { printOf, shinglesOf } from './print';
import type { Part } from './types';

const FEWEST_SHINGLES = 8;
const MOST_TEXT = 6000;
const BUILDER =
  /weebly|editmysite|wix(?:site|static|studio)?\.com|parastorage|squarespace|square\.site|webflow|website-files|godaddysites|wsimg|strikingly|jimdo|site123|webnode|yola|tilda|gitbook|notion\.s|carrd|framer|wp-(?:content|includes)|blogspot|shopify|sites\.google|telegra\.ph|linktr\.ee|myportfolio|webwave|ubpages|adobe\.com/;

/** The order of its elements, and its words without those that change from victim to victim. */
export function lookOf(page: PageContent): Part[] {
  const documents = [page, ...page.frames.filter(({ forms }) => forms.length > 0)];
  const said = documents.flatMap(({ title, text, forms }) => [
    title,
    text.slice(0, MOST_TEXT),
    ...forms.flatMap(({ fields }) => fields.map(({ prompt }) => prompt)),
  ]);
  const lasting = said.flatMap((text) => text.split(' ')).filter((word) => !/[\d@]/.test(word));
  const layout = shinglesOf(
    documents.flatMap(({ outline }) => outline),
    3,
  );
  const wording = shinglesOf(wordsOf(lasting.join(' ')), 2);
  if (layout.size === 0 || wording.size < FEWEST_SHINGLES) return [];
  return [
    { kind: 'layout', grade: 'neutral', print: printOf(layout) },
    { kind: 'wording', grade: 'neutral', print: printOf(wording) },
  ];
}

export function isFromBuilder({ meta, assets }: PageContent, address: Address): boolean {
  const code = assets.filter(({ tag }) => tag === 'script' || tag === 'style');
  return (
    meta.has('generator') ||
    formServiceOf(address) !== undefined ||
    [address.host, ...code.map(({ url }) => url)].some((name) => BUILDER.test(name))
  );
}
