import type { MarkPrint, PicturePrint } from '@phishdown/db';

export type { MarkPrint, PicturePrint };

/** Three bytes a pixel: red, green and blue. */
export interface Raster {
  data: Uint8Array;
  width: number;
  height: number;
}

/** A logo or a favicon, as it is kept. */
export interface Mark {
  kind: 'logo' | 'favicon';
  png: Uint8Array;
  print: MarkPrint;
  emblems: MarkPrint[];
}

/** What one taught brand looks like. */
export interface Appearance {
  ownId: number;
  marks: Omit<Mark, 'png'>[];
  looks: PicturePrint[];
}

export interface PagePictures {
  screenshot: Uint8Array | null;
  favicon: Uint8Array | null;
}

/** What a page shows of a taught brand. */
export interface Sighting {
  ownId: number;
  /** It stands high on the page. `isAtHead` means above all else, where a site puts its own. */
  logo: { likeness: number; isAtHead: boolean } | null;
  /** `isEmblem` means that it is also part of the brand's logo, and so did not come with a template. */
  favicon: { likeness: number; isEmblem: boolean } | null;
  hasLook: boolean;
}
