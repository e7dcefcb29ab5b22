import type { FieldKind } from '@phishdown/contract';
import type { Sighting } from '../../pictures/likeness/types';
import type { PictureLine } from '../../pictures/types';

export interface Field {
  name: string;
  kind: FieldKind;
  /** What the visitor is told to type. */
  prompt: string;
}

export interface PageForm {
  /** Absolute where it can be; null for fields outside any form. */
  action: string | null;
  method: string;
  fields: Field[];
}

export interface Asset {
  tag: 'script' | 'style' | 'icon' | 'image' | 'frame';
  /** As written in the page. */
  url: string;
  alt: string;
}

/** What can be read from a document without running it. Every part is bounded. */
export interface PageContent {
  url: string;
  title: string;
  /** `<meta>` values by lower-case name, property or http-equiv, and the `canonical` link. */
  meta: Map<string, string>;
  text: string;
  headings: string[];
  buttons: string[];
  forms: PageForm[];
  /** Each link's `href`, as written. */
  links: string[];
  assets: Asset[];
  /** Inline scripts and event handlers. */
  script: string;
  /** Where each inline script starts and ends in `script`. */
  scriptSpans: [start: number, end: number][];
  /** The code of each external script, where the page was captured in a browser. */
  externalScripts: string[];
  /** The lines that only its pictures show. They are in `text` too. */
  pictureLines: PictureLine[];
  qrCodes: string[];
  /** What its screenshot and favicon show of the taught brands. */
  sightings?: Sighting[];
  /** It is XML or a drawing, and no web page. */
  isXml: boolean;
  comments: string[];
  /** The words of `id` and `class` attributes. */
  names: Set<string>;
  tagCounts: Map<string, number>;
  /** The elements that lay the page out, in order. */
  outline: string[];
  frames: PageContent[];
}
