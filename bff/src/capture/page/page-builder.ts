import { hasOverlongHost } from '../../urls/overlong-host';
import { classifyField, doubtSeeds, markSeedGrid } from './classify-field';
import type { Asset, PageContent, PageForm } from './types';

/** Any white space but a lone blank. Replacing those too would slow a long text down. */
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
const MAX = {
  text: 100_000,
  script: 600_000,
  items: 1500,
  names: 4000,
  forms: 20,
  fields: 60,
  url: 2048,
};
const NOT_TYPED_INTO = /^(?:hidden|submit|button|image|reset|checkbox|radio|file|range|color)$/;
const INLINE = new Set('a b i u em strong span font small big sub sup mark abbr wbr'.split(' '));
const UNSHOWN = new Set([
  'script',
  'style',
  'noscript',
  'title',
  'textarea',
  'select',
  'svg',
  'iframe',
]);
const NO_LAYOUT = /^(?:html|head|body|tbody|meta|link|script|style|br)$/;
const PHRASES = new Set(['h1', 'h2', 'h3', 'button']);

type Attributes = Record<string, string | undefined>;

/** Gathers a page's content from a parser's events. */
export class PageBuilder {
  private readonly page: PageContent;
  private readonly loose: PageForm = { action: null, method: 'script', fields: [] };
  private base: string;
  private form: PageForm | null = null;
  /** The outermost open element whose text is not part of the page's. */
  private unshown: { tag: string; depth: number } | null = null;
  private phrase: { tag: string; text: string } | null = null;
  private scriptStart = 0;
  private label = '';
  private isLabelOpen = false;

  constructor(url: string, isXml: boolean) {
    this.base = url;
    this.page = {
      url,
      title: '',
      meta: new Map(),
      text: '',
      headings: [],
      buttons: [],
      forms: [],
      links: [],
      assets: [],
      script: '',
      scriptSpans: [],
      externalScripts: [],
      pictureLines: [],
      qrCodes: [],
      isXml,
      comments: [],
      names: new Set(),
      tagCounts: new Map(),
      outline: [],
      frames: [],
    };
  }

  open(tag: string, attributes: Attributes): void {
    const { tagCounts } = this.page;
    if (tagCounts.size < MAX.items) tagCounts.set(tag, (tagCounts.get(tag) ?? 0) + 1);
    this.readCommon(attributes);
    this.readElement(tag, attributes);
    if (tag === 'script') this.scriptStart = this.page.script.length;
    if (this.laysOut(tag, attributes)) add(this.page.outline, tag);
    if (this.unshown?.tag === tag) this.unshown.depth += 1;
    // On a page a drawing is an icon, but a drawing's own file has nothing else to say.
    else if (UNSHOWN.has(tag) && !(tag === 'svg' && this.page.isXml))
      this.unshown ??= { tag, depth: 1 };
    if (PHRASES.has(tag)) this.phrase ??= { tag, text: '' };
    this.breakText(tag);
  }

  close(tag: string): void {
    if (this.unshown?.tag === tag && --this.unshown.depth === 0) this.unshown = null;
    if (tag === 'form') this.form = null;
    if (tag === 'script') this.endScript();
    if (this.phrase?.tag === tag) {
      add(tag === 'button' ? this.page.buttons : this.page.headings, tidy(this.phrase.text, 200));
      this.phrase = null;
    }
    this.breakText(tag);
  }

  /** Forgets the open elements, whose end tags will not be heard of. */
  leaveElements(): void {
    this.unshown = null;
  }

  text(text: string): void {
    const { page } = this;
    if (this.unshown?.tag === 'script') this.addScript(text);
    if (this.unshown?.tag === 'title' && page.tagCounts.get('title') === 1) page.title += text;
    if (this.unshown) return;
    const squeezed = text.replace(UNTIDY_SPACE, ' ');
    if (page.text.length < MAX.text && (squeezed !== ' ' || this.isLabelOpen))
      page.text += squeezed;
    if (this.phrase && this.phrase.text.length < 400) this.phrase.text += squeezed;
    if (squeezed === ' ' && !this.isLabelOpen) return;
    this.label = ((this.isLabelOpen ? this.label : '') + squeezed).slice(-200);
    this.isLabelOpen = true;
  }

  comment(text: string): void {
    add(this.page.comments, text.slice(0, 300));
  }

  finish(): PageContent {
    const shown = `${this.page.title} ${this.page.text}`;
    const forms = [...this.page.forms, this.loose]
      .filter(({ fields }) => fields.length > 0)
      .map((form) => ({ ...form, fields: doubtSeeds(markSeedGrid(form.fields), shown) }));
    return {
      ...this.page,
      title: tidy(this.page.title, 300),
      text: tidy(this.page.text, MAX.text),
      forms,
    };
  }

  private readCommon(attributes: Attributes): void {
    const { names } = this.page;
    for (const [name, value = ''] of Object.entries(attributes)) {
      if (name.startsWith('on')) this.addScript(`${name}=${value}\n`);
      if ((name === 'id' || name === 'class') && names.size < MAX.names) {
        for (const word of value.slice(0, 300).toLowerCase().split(/\s+/)) names.add(word);
      }
    }
  }

  private readElement(tag: string, attributes: Attributes): void {
    const { href, src, content } = attributes;
    switch (tag) {
      case 'a':
        return add(this.page.links, href?.slice(0, MAX.url).trim() || '#');
      case 'base':
        if (!hasOverlongHost(href ?? '')) this.base = this.absolute(href);
        return;
      case 'meta':
        return this.setMeta(
          attributes.name ?? attributes.property ?? attributes['http-equiv'],
          content,
        );
      case 'html':
        return this.setMeta('lang', attributes.lang);
      case 'link':
        return this.readLink(attributes.rel?.toLowerCase() ?? '', href);
      case 'script':
        return this.addAsset('script', src);
      case 'img':
        return this.addAsset('image', src, attributes.alt);
      case 'iframe':
      case 'frame':
        return this.addAsset('frame', src);
      case 'form':
        return this.openForm(attributes);
      case 'input':
      case 'textarea':
        return this.readField({ ...attributes, type: attributes.type?.toLowerCase() });
    }
  }

  private readLink(rel: string, href: string | undefined): void {
    if (rel === 'canonical') this.setMeta(rel, href);
    else if (rel.includes('icon')) this.addAsset('icon', href);
    else if (rel.includes('stylesheet')) this.addAsset('style', href);
  }

  private openForm({ action, method }: Attributes): void {
    const { forms } = this.page;
    // Empty forms make room, so that a run of them cannot push the real one out.
    if (forms.at(-1)?.fields.length === 0) forms.pop();
    if (forms.length >= MAX.forms) return;
    const verb = method?.toLowerCase() === 'post' ? 'post' : 'get';
    this.form = {
      action: action?.trim() ? this.absolute(action) : this.page.url,
      method: verb,
      fields: [],
    };
    forms.push(this.form);
  }

  private readField(attributes: Attributes): void {
    const { type = '', value = '' } = attributes;
    if (type === 'submit' || type === 'button') add(this.page.buttons, tidy(value, 200));
    if (NOT_TYPED_INTO.test(type)) return;
    const { fields } = this.form ?? this.loose;
    const label = tidy(this.label, 200);
    // A long run of text before a field is prose, not its label.
    const field = classifyField(attributes, label.length <= 70 ? label : '');
    const isNewKind = !fields.some(({ kind }) => kind === field.kind);
    if (fields.length < MAX.fields || isNewKind) fields.push(field);
    this.label = '';
  }

  private setMeta(name: string | undefined, value: string | undefined): void {
    const { meta } = this.page;
    const key = name?.toLowerCase();
    if (key && value && !meta.has(key) && meta.size < MAX.items)
      meta.set(key, tidy(value, MAX.url));
  }

  private addAsset(tag: Asset['tag'], url: string | undefined, alt = ''): void {
    if (url || alt)
      add(this.page.assets, { tag, url: url?.slice(0, MAX.url).trim() ?? '', alt: tidy(alt, 100) });
  }

  private laysOut(tag: string, { type }: Attributes): boolean {
    return !this.unshown && !INLINE.has(tag) && !NO_LAYOUT.test(tag) && type !== 'hidden';
  }

  private endScript(): void {
    const { script, scriptSpans } = this.page;
    if (script.length > this.scriptStart) add(scriptSpans, [this.scriptStart, script.length]);
    this.addScript('\n');
  }

  private addScript(code: string): void {
    const room = MAX.script - this.page.script.length;
    if (room > 0) this.page.script += code.slice(0, room);
  }

  /** Inline tags do not split words: scams hide a brand's name by cutting it up with them. */
  private breakText(tag: string): void {
    if (INLINE.has(tag) || !this.isLabelOpen) return;
    this.text(' ');
    this.isLabelOpen = false;
  }

  private absolute(href = ''): string {
    const isReadable = !hasOverlongHost(href) && URL.canParse(href, this.base);
    return (isReadable ? new URL(href, this.base).href : href).slice(0, MAX.url);
  }
}

function add<Item>(list: Item[], item: Item): void {
  if (item && list.length < MAX.items) list.push(item);
}

function tidy(text: string, length: number): string {
  return text
    .replace(/[\u00AD\u200B-\u200D\u2060\uFEFF]/g, '')
    .replace(UNTIDY_SPACE, ' ')
    .trim()
    .slice(0, length);
}
