import { formatNumber, type FoundLink } from '@phishdown/contract';
import { describeHost } from '../../urls/host';
import { InvalidTarget } from '../../urls/parse-target';
import { secretIn } from '../../urls/secrets';
import type { UnwrappedTarget } from '../../urls/wrappers';
import { LIMITS, OverLimit } from '../limits';
import { whyRoutine } from './routine';
import { otherSiteNamedIn, shownText, targetOf } from './shown-text';

const MOST_PLACES = 10;
const NOT_UTF8 = new InvalidTarget('It has a character that is not UTF-8. Save the text as UTF-8.');

/** One occurrence of a link. */
export interface Sighting {
  written: string;
  place: string;
  /** What the reader sees in its place. */
  text?: string;
  /** The words beside it in a message. A link in a list or a QR code has none, and is always selected. */
  beside?: string;
  /** Set where the place itself shows that nobody is meant to open it. */
  whyNotSelected?: string;
  /** It is in the plain-text copy of a message whose HTML has been read, and that says more about a link. */
  isInCopy?: boolean;
}

/** Each link once, however often and in whichever spelling it occurs. */
export class LinkList {
  private readonly links: FoundLink[] = [];
  /** Under its URL, and also under its address with no scheme. */
  private readonly known = new Map<string, FoundLink>();

  constructor(private readonly note: (sentence: string) => void) {}

  all(): FoundLink[] {
    return this.links;
  }

  add(sighting: Sighting): void {
    const { written, place, isInCopy } = sighting;
    const target = written.includes('\uFFFD') ? NOT_UTF8 : targetOf(written);
    if (target instanceof InvalidTarget)
      return this.note(`An address in ${place} cannot be scanned. ${target.message}`);

    const earlier = this.find(target);
    const link = earlier ?? this.create(target);
    if (link.foundIn.length < MOST_PLACES && !link.foundIn.includes(place))
      link.foundIn.push(place);
    if (target.wrappers.length > link.wrappers.length) link.wrappers = target.wrappers;
    if (link.isSchemeAssumed && !target.isSchemeAssumed) {
      Object.assign(link, { url: target.url.href, isSchemeAssumed: false });
      this.known.set(link.url, link);
    }
    if (!(earlier && isInCopy)) judge(link, sighting, target.url);
  }

  /** Too many links sink the whole file, whichever part they are in. */
  checkCount(): void {
    if (this.links.length > LIMITS.links)
      throw new OverLimit(`it holds more than ${formatNumber(LIMITS.links)} links. Split it up`);
  }

  private find({ url, isSchemeAssumed }: UnwrappedTarget): FoundLink | undefined {
    const sameAddress = this.known.get(withoutScheme(url));
    return isSchemeAssumed || sameAddress?.isSchemeAssumed ? sameAddress : this.known.get(url.href);
  }

  private create({ url, isSchemeAssumed }: UnwrappedTarget): FoundLink {
    const link: FoundLink = {
      url: url.href,
      host: describeHost(url.hostname),
      isSchemeAssumed,
      foundIn: [],
      text: null,
      namedSite: null,
      wrappers: [],
      holdsSecret: secretIn(url.href) !== null,
      isSelected: false,
      whyNotSelected: null,
    };
    this.links.push(link);
    this.known.set(url.href, link).set(withoutScheme(url), link);
    this.checkCount();
    return link;
  }
}

/** One ordinary use selects a link, so a scam gains nothing by also calling it "unsubscribe". */
function judge(link: FoundLink, sighting: Sighting, url: URL): void {
  const { beside, whyNotSelected } = sighting;
  const text = shownText(sighting.text ?? '');
  const namedSite = otherSiteNamedIn(text, url);
  const mayBeRoutine = beside !== undefined && !namedSite;
  const why = whyNotSelected ?? (mayBeRoutine ? whyRoutine(url, text, beside) : null);

  const saysMore = namedSite || !link.text || (!why && !link.isSelected);
  if (text && saysMore && !link.namedSite) Object.assign(link, { text, namedSite });
  link.isSelected ||= !why;
  link.whyNotSelected = link.isSelected ? null : (link.whyNotSelected ?? why);
}

function withoutScheme({ href, protocol }: URL): string {
  return href.slice(protocol.length);
}
