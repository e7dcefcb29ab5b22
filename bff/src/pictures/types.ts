export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** An image of the part of a page that has pictures. */
export interface PictureSheet {
  image: Uint8Array;
  /** Where in the image the page's first field begins, in pixels from the top. */
  formTop: number | null;
}

export interface PictureLine {
  text: string;
  /** It stands where a logo or a heading would: above the first field, if there is one. */
  isAboveForm: boolean;
}

export interface PictureReading {
  lines: PictureLine[];
  qrCodes: string[];
}
