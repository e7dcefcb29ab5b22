import { NEARBY_CHARACTERS } from '../links/sentence';
import { LONGEST_SOURCE } from '../links/shown-text';
import { walkMarkup, type Attributes, type Visitor } from './walk';

export type Role = 'link' | 'form' | 'redirect' | 'frame' | 'script' | 'pixel' | 'picture';

export interface Reference {
  role: Role;
  address: string;
  /** The rest is for links alone. */
  text: string;
  /** The description of a picture that stands in for the text. */
  alt: string;
  before: string;
  after: string;
}

const INLINE = /^(?:a|b|i|u|s|em|strong|span|font|small|big|sub|sup|wbr|mark|code|img|tspan|o:p)$/;
const TARGETS = new Map<string, [attribute: string, role: Role]>([
  ['form', ['action', 'form']],
  ['button', ['formaction', 'form']],
  ['input', ['formaction', 'form']],
  ['iframe', ['src', 'frame']],
  ['frame', ['src', 'frame']],
  ['embed', ['src', 'frame']],
  ['object', ['data', 'frame']],
]);
const ANCHOR = /^(?:a|area|v:roundrect|v:rect|v:shape|text:a|svg:a)$/;
/** Outlook shows what these comments hold. */
const CONDITIONAL_COMMENT = /<!--\[if [^[\]<>]{1,100}\]>/gi;
const DATA_PICTURE = /data:image\/[^"')\s]+/g;

/** What a page of HTML or SVG refers to and says. */
export class Outline implements Visitor {
  base: string | undefined;
  readonly references: Reference[] = [];
  readonly scripts: string[] = [];
  readonly innerPages: string[] = [];
  /** The text outside links, a block at a time. */
  readonly blocks: string[] = [];
  /** All the text, a block at a time. */
  readonly lines: string[] = [];
  private block = '';
  private line = '';
  private sinceLink = '';
  private anchor: Reference | null = null;
  private lastAnchor: Reference | null = null;
  private code: { tag: string; source: string } | null = null;

  constructor(markup: string, isXml: boolean) {
    walkMarkup(markup.replace(CONDITIONAL_COMMENT, ''), isXml, this);
    this.close(this.code?.tag ?? 'body');
    this.endBlock();
  }

  open(name: string, attributes: Attributes): void {
    if (!INLINE.test(name)) this.endBlock();
    const href = attributes.get('href') ?? attributes.get('xlink:href');
    const source = attributes.get('src') ?? href;
    const [attribute = '', role] = TARGETS.get(name) ?? [];

    if (role) this.refer(role, attributes.get(attribute));
    else if (ANCHOR.test(name)) this.openAnchor(name, href, attributes);
    else if (name === 'base') this.base ??= href;
    else if (name === 'meta') this.refer('redirect', refreshTargetOf(attributes));
    else if (name === 'img' || name === 'image') {
      this.refer(isPixel(attributes) ? 'pixel' : 'picture', source);
      if (this.anchor) this.anchor.alt ||= attributes.get('alt') ?? '';
    } else if (name === 'script' || name === 'style') {
      this.refer('script', name === 'script' ? source : undefined);
      this.code = { tag: name, source: '' };
    }

    for (const [key, value] of attributes) {
      if (key.startsWith('on')) this.scripts.push(value);
      else if (key === 'srcdoc') this.innerPages.push(value);
      else if (key === 'style') this.referToDataPictures(value);
    }
  }

  text(text: string): void {
    if (this.code) return void (this.code.source += text);
    const spaced = text.replace(/\s+/g, ' ');
    this.line += spaced;
    if (this.anchor) return this.addToAnchor(this.anchor, spaced);
    this.block += text;
    this.sinceLink = (this.sinceLink + spaced).slice(-NEARBY_CHARACTERS);
    if (this.lastAnchor) this.lastAnchor.after += spaced;
  }

  close(name: string): void {
    if (this.code?.tag === name) {
      if (name === 'script') this.scripts.push(this.code.source);
      else this.referToDataPictures(this.code.source);
      this.code = null;
    }
    if (ANCHOR.test(name)) [this.lastAnchor, this.anchor] = [this.anchor, null];
    else if (!INLINE.test(name)) this.endBlock();
  }

  private openAnchor(name: string, href: string | undefined, attributes: Attributes): void {
    const reference = this.refer('link', href);
    if (reference)
      Object.assign(reference, { before: this.sinceLink, alt: attributes.get('alt') ?? '' });
    this.anchor = name === 'area' ? null : reference;
    this.block += ' ';
    this.sinceLink = '';
    this.lastAnchor = null;
  }

  /** Past a length that no label has, the anchor was never closed, and its words are the page's. */
  private addToAnchor(anchor: Reference, text: string): void {
    if (anchor.text.length < LONGEST_SOURCE) anchor.text += anchor.text ? text : text.trimStart();
    else this.block += text;
  }

  private refer(role: Role, address: string | undefined): Reference | null {
    if (!address) return null;
    const reference = { role, address, text: '', alt: '', before: '', after: '' };
    this.references.push(reference);
    return reference;
  }

  private referToDataPictures(css: string): void {
    for (const [address] of css.matchAll(DATA_PICTURE)) this.refer('picture', address);
  }

  private endBlock(): void {
    if (this.block.trim()) this.blocks.push(this.block.trim());
    if (this.line.trim()) this.lines.push(this.line.trim());
    if (this.anchor) this.addToAnchor(this.anchor, ' ');
    this.block = this.line = this.sinceLink = '';
    this.lastAnchor = null;
  }
}

function refreshTargetOf(attributes: Attributes): string | undefined {
  if (attributes.get('http-equiv')?.trim().toLowerCase() !== 'refresh') return undefined;
  const target = (attributes.get('content') ?? '').replace(/^[\s\d.;,]*/, '').trim();
  return target.replace(/^url\s*=\s*/i, '').replace(/^['"]|['"]$/g, '');
}

function isPixel(attributes: Attributes): boolean {
  const isTiny = (side: string): boolean => /^[012](?:px)?$/.test(attributes.get(side) ?? '');
  const style = (attributes.get('style') ?? '').replace(/\s/g, '');
  return (isTiny('width') && isTiny('height')) || /display:none|(?:^|;)width:[01]px/i.test(style);
}
