// What two pages have in common, and what that may be used for.
import type { SharedParts } from '../../evidence/types';
import { keysOf, likenessOf } from './print';
import type { KitPage, KitReading, Part, PartKind } from './types';

const ALIKE = { script: 0.7, unrelatedScript: 0.3, layout: 0.7, wording: 0.45, builtWording: 0.9 };
/** The strongest sign of one kit first. */
const STRENGTH: PartKind[] = ['bot', 'drop', 'wallet', 'phone', 'script', 'layout'];

/** A part that two pages share. `layout` stands for their whole look. */
export type Bond = Pick<Part, 'kind' | 'label'>;

export function isLook({ kind }: Part): boolean {
  return kind === 'layout' || kind === 'wording';
}

/** Wording is more particular than layout, so pages are found by it, and their layout is only checked. */
export function indexKeysOf(parts: Part[]): number[] {
  return [...new Set(parts.filter(({ kind }) => kind !== 'layout').flatMap(keysOf))];
}

function areAlike(one: Part, other: Part): boolean {
  return !isLook(one) && likenessOf(one, other) >= ALIKE.script;
}

/** The page without the parts that an honest site has too. No site can vouch for a telling one. */
export function withoutVouched<Page extends KitPage>(page: Page, vouchers: KitPage[]): Page {
  const honest = vouchers.flatMap(({ parts }) => parts);
  const isKept = (part: Part): boolean =>
    part.grade === 'telling' || !honest.some((other) => areAlike(part, other));
  return { ...page, parts: page.parts.filter(isKept) };
}

/** The convicted page's own parts that this page has. Each must count against both pages by what it does there. */
export function ownPartsShared(page: KitPage, convicted: KitPage): Part[] {
  if (convicted.sources.includes(page.domain)) return [];
  const own = convicted.parts.filter(({ grade }) => grade !== 'neutral');
  return page.parts
    .filter(({ grade }) => grade === 'telling' || (grade === 'odd' && !page.isAtHome))
    .filter((part) => own.some((other) => areAlike(part, other)));
}

/** What the finding is made from. Null if there are no parts. */
export function asEvidence(parts: Part[]): SharedParts | null {
  if (parts.length === 0) return null;
  return { parts: bondsOf(parts), isTelling: parts.some(({ grade }) => grade === 'telling') };
}

/** What shows that two pages run one kit. Both must be malicious by themselves, since their look counts here. */
export function bondsBetween(one: KitReading, other: KitReading): Bond[] {
  if (mayBeOriginalOf(one, other) || mayBeOriginalOf(other, one)) return [];
  const shared = one.parts.filter((part) => other.parts.some((each) => areAlike(part, each)));
  const isOneLook = haveOneLook(one, other);
  // Anyone may have copied a neutral script or form target, or taken it from a tutorial.
  const firm = shared.filter(
    ({ kind, grade }) => grade !== 'neutral' || kind === 'bot' || kind === 'phone',
  );
  if (firm.length === 0 && (!isOneLook || runDifferentScripts(one, other))) return [];
  return [...bondsOf(shared), ...(isOneLook ? [{ kind: 'layout' as const }] : [])];
}

export function bondsOf(parts: Part[]): Bond[] {
  const bonds = parts.map(({ kind, label }) => [`${kind} ${label}`, { kind, label }] as const);
  return [...new Map(bonds).values()].sort(
    (a, b) => STRENGTH.indexOf(a.kind) - STRENGTH.indexOf(b.kind),
  );
}

/** One stronger bond outweighs all weaker ones. */
export function strengthOf(bonds: Bond[]): number {
  const kinds = STRENGTH.map((kind) => bonds.some((bond) => bond.kind === kind));
  return kinds.reduce((sum, isShared) => sum * 2 + Number(isShared), 0);
}

function mayBeOriginalOf(page: KitReading, copy: KitReading): boolean {
  return page.unaided !== 'convicted' && page.isAtHome && copy.sources.includes(page.domain);
}

function haveOneLook(one: KitReading, other: KitReading): boolean {
  const isBuilt = one.isFromBuilder || other.isFromBuilder;
  const likeness = (kind: PartKind): number =>
    bestLikeness(
      one.parts.filter((part) => part.kind === kind),
      other.parts,
    );
  return (
    likeness('layout') >= ALIKE.layout &&
    likeness('wording') >= (isBuilt ? ALIKE.builtWording : ALIKE.wording)
  );
}

/** Two kits may copy one page. Then each has added a script of its own. */
function runDifferentScripts(one: KitReading, other: KitReading): boolean {
  const [ours = [], theirs = []] = [one, other].map(({ parts }) =>
    parts.filter(({ kind, grade }) => kind === 'script' && grade !== 'neutral'),
  );
  return ours.length > 0 && theirs.length > 0 && bestLikeness(ours, theirs) < ALIKE.unrelatedScript;
}

function bestLikeness(ours: Part[], theirs: Part[]): number {
  return Math.max(0, ...ours.flatMap((part) => theirs.map((other) => likenessOf(part, other))));
}
