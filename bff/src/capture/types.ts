import type {
  Cause,
  ContactedHost,
  Download,
  HopKind,
  ReferrerChoice,
  Step,
} from '@phishdown/contract';
import type { Box, PictureReading, PictureSheet } from '../pictures/types';
import type { PageContent } from './page/types';
import type { Traffic } from './traffic';

export type Device = 'desktop' | 'mobile';

export interface Header {
  name: string;
  value: string;
}

export interface Hop {
  url: string;
  kind: HopKind;
  status: number | null;
  headers: Header[];
}

/** A link to an app, which is never followed. */
export type AppLink = Pick<Hop, 'url' | 'kind'>;

interface RenderedPage {
  hop: number;
  html: string;
  /** Frames large enough to hold a form. */
  frames: { url: string; html: string }[];
  screenshot: Uint8Array | null;
}

/** A document as the browser rendered it, at one hop and between two steps. */
export interface VisitedPage extends RenderedPage {
  /** Counts the pages of one visit. */
  id: number;
  sheet: PictureSheet | null;
  /** Its document went on to show something else, without a field that this page has. */
  isReplaced?: boolean;
}

/** A page with all that it is judged on. */
export interface CapturedPage extends RenderedPage {
  /** The code of its external scripts. */
  scripts: string[];
  pictures: PictureReading | null;
}

/** Whether a step may be taken, or why not: the site is a known brand's own, or the link may act for its owner. */
export type Permission = 'granted' | 'own_site' | 'token';

export type Ending =
  | 'settled'
  | 'timeout'
  | 'unreachable'
  | 'redirect_loop'
  | 'download'
  | 'opens_app'
  | 'unsafe_port'
  | 'crashed'
  | 'memory'
  | 'too_complex';

/** Something that the page did which the capture cut short or prevented. */
export type Incident = 'dom' | 'requests' | 'transfer' | 'pictures' | 'popup' | 'dialog' | 'reload';

/** What happened during one visit, apart from the pages themselves. */
export interface Trace {
  hops: Hop[];
  /** Requests by host name, in order of first contact. */
  requests: Map<string, number>;
  steps: (Pick<Step, 'action' | 'label'> & { pageId: number })[];
  /** Set if the last page is a gate. With `token`, only the link's token kept us from trying it. */
  shutGate: 'shut' | 'token' | null;
  download: Download | null;
  appLink: AppLink | null;
  faviconUrl: string | null;
  logoBox?: Box | null;
  incidents: Set<Incident>;
  ending: Ending;
}

export interface Visit extends Trace {
  method: 'browser' | 'http';
  pages: VisitedPage[];
  traffic: Traffic | null;
}

/** A page that stands in for the real one. */
export type Obstacle =
  | 'bot_wall'
  | 'blank'
  | 'qr_code'
  | 'host_notice'
  | 'parked'
  | 'default_page'
  | 'not_found'
  | 'broken'
  | 'closed';

/** What parsing a page gives. */
export interface ParseResult {
  content: PageContent;

  obstacle: Obstacle | null;
}

/** A page's markup, and the address that its links are relative to. */
export interface PageSource
  extends
    Pick<CapturedPage, 'html' | 'frames'>,
    Partial<Pick<CapturedPage, 'scripts' | 'pictures'>> {
  url: string;
}

/** Parses pages away from the main thread. Rejects with `LimitExceeded` if that takes too much. */
export type ParsePages = (pages: PageSource[]) => Promise<ParseResult[]>;

export interface ParsedPage extends CapturedPage, ParseResult {
  /** Its place among the view's pages. */
  step: number;
}

/** What was done on one of a view's pages. `step` and `hop` are that page's. */
export type TakenStep = Pick<Step, 'action' | 'label'> & Pick<ParsedPage, 'step' | 'hop'>;

/** One look at the target, as one kind of visitor. It can be stored as JSON. */
export interface ViewRecord {
  method: Visit['method'];
  device: Device;
  deviceName: string;
  /** Other devices that were sent the same, and so needed no view. */
  sameFor: string[];
  userAgent: string;
  referrer: ReferrerChoice;
  hops: Hop[];
  contactedHosts: ContactedHost[];
  steps: TakenStep[];
  appLink: AppLink | null;
  download: Download | null;
  /** Set if the download is a program: whether a page pushed it on the visitor, or the link led straight to it. */
  program: 'pushed' | 'linked' | null;
  notes: string[];
  /** Why the real page was not seen; null if it was. */
  unseen: Cause | null;
  /** Where the last page has its logo, in shares of the viewport. Only if the plan asked for it. */
  logoBox?: Box;
}

export interface View extends ViewRecord {
  /** The last page, after the gates and any earlier ones that a visitor could have used. */
  pages: ParsedPage[];
  traffic: Traffic | null;
}

/** A view as the verdict reads it, without markup or screenshots. */
export interface ParsedView extends ViewRecord {
  pages: Pick<ParsedPage, 'step' | 'hop' | 'content'>[];
}
