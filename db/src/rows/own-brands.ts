import type { BrandStatus } from '@phishdown/contract';

export interface OwnBrandRow {
  id: number;
  name: string;
  names: { text: string; isOrdinary: boolean }[];
  domains: string[];
  created_at: Date;
}

/** A picture reduced to what it is compared by. */
export interface PicturePrint {
  /** Its width over its height. */
  aspect: number;
  /** Bytes, in base64. */
  cells: string;
}

export interface MarkPrint extends PicturePrint {
  /** The mean red, green and blue of its ink. */
  colour: number[];
}

export interface BrandPageRow {
  id: number;
  brand_id: number;
  url: string;
  status: BrandStatus;
  /** The scan that it is waiting for. */
  scan_id: number | null;
  problem: string | null;
  title: string | null;
  screenshot_sha256: string | null;
  login_fields: string[];
  /** Every name that it has taught, so that one which an analyst removed is not learned again. */
  names: string[];
  /** The keys of the names on it that are not the brand's, such as its template's. */
  credits: string[];
  looks: PicturePrint[];
}

export interface BrandMarkRow {
  id: number;
  brand_id: number;
  /** Null for an uploaded logo. */
  page_id: number | null;
  kind: 'logo' | 'favicon';
  image_sha256: string;
  print: MarkPrint;
  /** The parts of a logo that could stand alone, as a favicon does. */
  emblems: MarkPrint[];
  /** The row stays, so that the mark is not learned again. */
  is_forgotten: boolean;
}

export interface BrandCatalogueRow {
  version: number;
  brands: (Pick<OwnBrandRow, 'name' | 'names' | 'domains'> & {
    ownId: number;
    credits: string[];
  })[];
  created_at: Date;
}

export interface BrandLookBackRow {
  brand_id: number;
  /** The version in which the brand last changed. */
  catalogue_version: number;
  /** Scans are read from this one down. It is 0 once all have been. */
  next_scan_id: number;
}

export interface BrandMatchRow {
  brand_id: number;
  scan_id: number;
  reason: string;
}
