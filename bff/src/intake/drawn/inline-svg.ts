import escapeHtml from 'escape-html';
import type { Attributes, Visitor } from '../markup/walk';

const SHAPE = /^(?:path|rect|circle|ellipse|line|polygon|polyline|use)$/;
const GROUP = /^(?:svg|g|defs|symbol|style)$/;
const ATTRIBUTE =
  /^(?:[dxyr]|[cr][xy]|[xy][12]|width|height|points|viewbox|transform|id|class|style|color|opacity|(?:fill|stroke)(?:-[a-z]+)?)$/;
/** The smallest code takes more characters than this to draw, and most icons take fewer. */
const SHORTEST_CODE = 600;
const SIDE_PIXELS = 900;

/** Copies each drawing in a page into an SVG file of its own, since HTML is looser than SVG readers allow. */
export class InlineSvgs implements Visitor {
  readonly files: string[] = [];
  private readonly groups: string[] = [];
  private source = '';

  open(name: string, attributes: Attributes): void {
    const isRoot = this.groups.length === 0;
    if (isRoot && name !== 'svg') return;
    if (SHAPE.test(name)) this.source += `<${name}${copyOf(attributes)}/>`;
    if (!GROUP.test(name)) return;
    this.groups.push(name);
    this.source += isRoot ? rootOf(attributes) : `<${name}${copyOf(attributes)}>`;
  }

  text(text: string): void {
    if (this.groups.at(-1) === 'style') this.source += escapeHtml(text);
  }

  close(name: string): void {
    if (name !== 'svg' && name !== this.groups.at(-1)) return;
    for (let group = this.groups.pop(); group; group = this.groups.pop()) {
      this.source += `</${group}>`;
      if (group === name) break;
    }
    if (this.groups.length > 0) return;
    if (this.source.length >= SHORTEST_CODE) this.files.push(this.source);
    this.source = '';
  }
}

/** It is drawn at a size of our choosing, whatever the page asks for. */
function rootOf(attributes: Attributes): string {
  const lengthOf = (side: string): number =>
    Number(attributes.get(side)?.replace(/px$/, '')) || SIDE_PIXELS;
  const sized = new Map(attributes)
    .set('viewbox', attributes.get('viewbox') ?? `0 0 ${lengthOf('width')} ${lengthOf('height')}`)
    .set('width', String(SIDE_PIXELS))
    .set('height', String(SIDE_PIXELS));
  return `<svg xmlns="http://www.w3.org/2000/svg"${copyOf(sized)}>`;
}

function copyOf(attributes: Attributes): string {
  const kept = [...attributes].filter(([name]) => ATTRIBUTE.test(name));
  const href = attributes.get('href') ?? attributes.get('xlink:href');
  if (href?.startsWith('#')) kept.push(['href', href]);
  return kept
    .map(([name, value]) => ` ${name.replace('viewbox', 'viewBox')}="${escapeHtml(value)}"`)
    .join('');
}
