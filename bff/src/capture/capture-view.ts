import type { ContactedHost, Download } from '@phishdown/contract';
import { HostBlocked, type Guard } from '../platform/egress/guard';

import { describeHost, hostnameOf } from '../urls/host';
import type { VisitControl } from './browser/follow-visit';
import type { CaptureContext } from './context';
import { fileNameOf, isProgram } from './download';
import { permissionToStep } from './gates/permission';
import { LIMITS } from './limits';
import { plainVisit } from './plain-visit';
import { NOMINAL_CHROME_VERSION, userAgentOf, type VisitPlan } from './profiles';
import { readVisit } from './read-visit';
import { addHop, cameFromPage, emptyTrace } from './trace';
import type { Ending, Hop, View, Visit } from './types';
import { NOTES, whyUnseen } from './unseen';

export const SHORTEST_RETRY_MS = LIMITS.wrapUpMs + 5000;

export interface ViewContext extends CaptureContext {
  onAnswer(this: void, hop: Hop): void;
  /** Whether a visit that ended so deserves one more try. */
  mayRetry(ending: Ending): boolean;
}

/** Visits the target once. Whatever the site does ends up in the view, not in an exception. */
export async function captureView(plan: VisitPlan, context: ViewContext): Promise<View> {
  const { guard, slot } = context;
  const visit = await visitTarget(plan, context);
  if (visit.hops.length === 0) addHop(visit, plan.url, 'initial');
  visit.download ??= sniffedText(visit);
  const { pages, steps } = await readVisit(visit, context);
  for (const exchange of visit.traffic?.exchanges ?? [])
    exchange.ip = addressOf(hostnameOf(exchange.url), guard);
  return {
    method: visit.method,
    device: plan.profile.device,
    deviceName: plan.profile.name,
    sameFor: [],
    userAgent: userAgentOf(plan.profile, slot?.version ?? NOMINAL_CHROME_VERSION),
    referrer: plan.referrer,
    hops: visit.hops,
    contactedHosts: [...visit.requests].map(([name, count]) => contactedHost(name, count, guard)),
    steps,
    appLink: visit.appLink,
    download: visit.download,
    program: visit.download && isProgram(visit.download) ? howOffered(visit) : null,
    notes: [...visit.incidents].map((incident) => NOTES[incident]),
    unseen: whyUnseen(visit, pages, guard),
    ...(visit.logoBox && { logoBox: visit.logoBox }),
    pages,
    traffic: visit.traffic,
  };
}

async function visitTarget(plan: VisitPlan, context: ViewContext): Promise<Visit> {
  const { guard, slot, time, place, onAnswer } = context;
  const address = await guard.admit(hostnameOf(plan.url)).catch(() => null);
  if (!address) {
    const method = slot ? 'browser' : 'http';
    return { ...emptyTrace(), method, pages: [], traffic: null, ending: 'unreachable' };
  }
  if (!slot) return plainVisit(plan, context);

  const control: VisitControl = {
    time,
    place,
    onAnswer,
    // With no answer we take no step, and the report offers to go on.
    mayStep: (url, trace) => permissionToStep(url, trace, context).catch(() => 'token'),
  };
  const visit = await slot.visit(plan, guard, control);
  if (!context.mayRetry(visit.ending) || time.leftMs <= SHORTEST_RETRY_MS) return visit;
  const again = await slot.visit(plan, guard, control);
  return again.ending === 'settled' || again.pages.length >= visit.pages.length ? again : visit;
}

/** An answer is a file all the same if the browser took it for plain text, or if it is a script with a page's type. */
function sniffedText({ hops, traffic }: Visit): Download | null {
  const last = hops.at(-1) as Hop;
  const answer = traffic?.exchanges.findLast(
    ({ url, type }) => type === 'document' && url === last.url.split('#')[0],
  );
  if (answer?.status !== 200 || !answer.mediaType) return null;
  const { mediaType: contentType, bytes, sha256, body } = answer;
  const file = { contentType, fileName: fileNameOf(last), bytes: bytes ?? 0, sha256 };
  const hasTags =
    typeof body !== 'string' || /<(?:html|body|div|p|a|script|meta|form)\b/i.test(body);
  return contentType === 'text/plain' || (isProgram(file) && !hasTags) ? file : null;
}

/** A program is pushed unless the link itself, by redirects alone, leads to it. */
function howOffered({ hops, download }: Visit): View['program'] {
  const isAfterPage = hops.some(cameFromPage);
  const isBesidePage = download?.fileName !== fileNameOf(hops.at(-1) as Hop);
  return isAfterPage || isBesidePage ? 'pushed' : 'linked';
}

function addressOf(hostname: string, guard: Guard): string | null {
  const decision = guard.decisionOn(hostname);
  return typeof decision === 'string' ? decision : null;
}

function contactedHost(name: string, requests: number, guard: Guard): ContactedHost {
  const decision = guard.decisionOn(name);
  return {
    host: describeHost(name),
    requests,
    ip: addressOf(name, guard),
    blocked: decision instanceof HostBlocked ? `It ${decision.reason}.` : null,
  };
}
