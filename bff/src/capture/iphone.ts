// Some scams are shown only to iPhones. A third view of every page would cost half as much again, so one is made
// only where there is a sign that an iPhone gets something else.
import { baseDomainOf, hostnameOf } from '../urls/host';
import type { CaptureContext } from './context';
import { LIMITS } from './limits';
import { asksForSecret } from './page/obstacles';
import type { PageContent } from './page/types';
import { plainVisit } from './plain-visit';
import type { VisitPlan } from './profiles';
import { TimeLimit } from './time-limit';
import { cameFromPage, headerOf } from './trace';
import type { Exchange } from './traffic';
import type { ParsePages, View, Visit } from './types';

/** The last is "iPhone" in Base64. */
const NAMES_IPHONES =
  /iphone|ip(?:\(|\[)|\bios\b|ipad|standalone|ApplePay|GestureEvent|Apple Computer|aVBob25l/i;
const ASKS_FOR_DEVICE = /userAgent|\.platform|\.vendor|appVersion/;
const NAVIGATES = /location(?:\.href)?\s?=[^=]|location\.(?:replace|assign)|document\.write/;
/** A longer script is a library or a bundle. Nearly all of those name the iPhone, to work around Safari. */
const HANDWRITTEN_CHARS = 30_000;
const LITTLE_TEXT = 600;
const ALIKE_FROM = 0.9;

/** Asks for the page as an iPhone does, with one plain request and its redirects. */
export function probeAsIphone(plan: VisitPlan, context: CaptureContext): Promise<Visit> {
  const time = new TimeLimit(Math.min(context.time.leftMs, LIMITS.probeMs + LIMITS.wrapUpMs));
  return plainVisit(plan, { ...context, time, followsRefresh: false, onAnswer: () => {} });
}

export async function mayDifferOnIphones(
  views: View[],
  probe: Visit,
  parsePages: ParsePages,
): Promise<boolean> {
  if (views.some(hasScriptForIphones) || views.every(wentPastTheProbe)) return true;
  for (const view of views) if (await wasSentTheSame(view, probe, parsePages)) return false;
  return true;
}

/** The probe runs no script and takes no step, so it cannot tell what an iPhone gets after those. */
function wentPastTheProbe({ hops, steps, pages }: View): boolean {
  const wentOn = steps.length > 0 || hops.some(cameFromPage);
  return wentOn && !pages.some(({ content }) => asksForSecret(content));
}

/** A page that redirects at once is never rendered, so the documents are searched as they were served. */
function hasScriptForIphones({ traffic, hops, pages }: View): boolean {
  const domains = new Set(hops.map(({ url }) => baseDomainOf(hostnameOf(url))));
  const hasLittle = (pages.at(-1)?.content.text.length ?? 0) < LITTLE_TEXT;
  const isTelling = ({ url, type, body }: Exchange): boolean => {
    if (typeof body !== 'string' || type === 'stylesheet' || !ASKS_FOR_DEVICE.test(body))
      return false;
    const isSmall = body.length <= HANDWRITTEN_CHARS;
    // On a decoy, a script that asks for the device is sign enough, however it spells the name.
    if (hasLittle && isSmall) return true;
    const isOwn = domains.has(baseDomainOf(hostnameOf(url))) && (isSmall || type === 'document');
    return (isOwn || hasLittle || (isSmall && NAVIGATES.test(body))) && NAMES_IPHONES.test(body);
  };
  return traffic?.exchanges.some(isTelling) ?? false;
}

async function wasSentTheSame(
  { hops, traffic, download }: View,
  probe: Visit,
  parsePages: ParsePages,
): Promise<boolean> {
  const firstOwnHop = hops.findIndex(cameFromPage);
  const [landed, probed] = [hops.at(firstOwnHop < 0 ? -1 : firstOwnHop - 1), probe.hops.at(-1)];
  if (!landed || !probed || landed.status !== probed.status) return false;
  if (withoutQuery(landed.url) !== withoutQuery(probed.url)) return false;
  if (headerOf(landed, 'refresh') !== headerOf(probed, 'refresh')) return false;
  const html = probe.pages[0]?.html;
  if (html === undefined)
    return !probe.download || probe.download.contentType === download?.contentType;

  const served = traffic?.exchanges.find(
    ({ url, type, status }) =>
      type === 'document' && status === landed.status && url === landed.url.split('#')[0],
  )?.body;
  if (typeof served !== 'string') return false;
  if (served === html) return true;
  const [ours, theirs] = await parsePages(
    [served, html].map((each) => ({ url: landed.url, html: each, frames: [] })),
  );
  return ours !== undefined && theirs !== undefined && areAlike(ours.content, theirs.content);
}

function withoutQuery(url: string): string {
  return url.split(/[?#]/, 1)[0] ?? url;
}

/** Nonces, dates and adverts differ between any two requests. */
function areAlike(a: PageContent, b: PageContent): boolean {
  const outline = ({ title, forms, meta, tagCounts }: PageContent): string =>
    JSON.stringify([
      title,
      meta.get('refresh'),
      forms.map(({ fields }) => fields.map(({ kind }) => kind)),
      ['script', 'iframe'].map((tag) => tagCounts.get(tag)),
    ]);
  const isNear = (x: number, y: number): boolean => Math.min(x, y) >= ALIKE_FROM * Math.max(x, y);
  return (
    outline(a) === outline(b) &&
    isNear(a.text.length, b.text.length) &&
    isNear(a.script.length, b.script.length)
  );
}
