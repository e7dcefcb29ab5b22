/** `layout` and `wording` are a page's look. A `drop` is the address that a form or a script sends data to. */
export type PartKind = 'script' | 'drop' | 'bot' | 'wallet' | 'phone' | 'layout' | 'wording';

/**
 * What a part says about the page that it is on. A `neutral` one may be an honest site's, copied. An `odd` one is
 * seldom an honest page's. A `telling` one does what no honest page does.
 */
export type Grade = 'neutral' | 'odd' | 'telling';

export interface Part {
  kind: PartKind;
  grade: Grade;
  /** Two parts are alike by the share of these numbers that they have in common. An exact part has one. */
  print: number[];
  /** What may be shown of an exact part. It holds no token. */
  label?: string;
}

/** What a page shows by itself. */
export interface KitPage {
  parts: Part[];
  domain: string;
  /** The other domains that it links to, or takes its look from. The site that it copies is among them. */
  sources: string[];
  /** Its name is its domain's, or it is part of a whole site, so it may be the original. */
  isAtHome: boolean;
  /** It is plainly its own site's page, so what it has is no kit's own. */
  vouches: boolean;
  /** A site builder made it, so most of its look is the builder's. */
  isFromBuilder: boolean;
}

/** All that grouping knows of a scan. */
export interface KitReading extends KitPage {
  /** What the page comes to without any finding from campaigns. */
  unaided: 'convicted' | 'accused' | null;
}
