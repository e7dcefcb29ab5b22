export interface CampaignRow {
  id: number;
  /** An analyst's name for it. */
  name: string | null;
  /** The public could see it when it was named. Any other name may tell of private scans. */
  is_name_public: boolean;
  /** An analyst has named, merged or split it, so it is never merged with another such by itself. */
  is_curated: boolean;
  /** Subscribers have been told of it, or of one that it took in. */
  is_announced: boolean;
  /** The campaign that it went into. That is never itself a merged one. */
  merged_into: number | null;
}

/**
 * A scan's role in grouping. The first three are in a campaign: the `convicted` and the `accused` by their own
 * content, and a `follower` by a convicted kit's parts. A `voucher` is plainly honest, a person has called the
 * `cleared` clean, and nothing is known of a `bystander`.
 */
export type Standing = 'convicted' | 'accused' | 'follower' | 'voucher' | 'cleared' | 'bystander';

/** What grouping keeps of a scan that is public or the team's. It outlives the scan's pages. */
export interface KitScanRow {
  scan_id: number;
  site: string;
  /** The judged page's address, as its report shows it. */
  url: string;
  /** That page, and the link that was scanned, named as a case would name them. */
  page: string;
  link: string;
  is_public: boolean;
  key_id: number | null;
  scanned_at: Date;
  brand: string | null;
  /** The link led nowhere, or to a harmless page. */
  is_gone: boolean;
  reading: object | null;
  standing: Standing;
  /** It stays when the scan leaves the campaign, so that it returns to where an analyst put it. */
  campaign_id: number | null;
  /** An analyst's merge or split put it there. */
  is_placed: boolean;
}

/** Finds a scan by one of its parts. It repeats the columns that a look-up filters by. */
export interface KitKeyRow extends Pick<KitScanRow, 'scan_id' | 'standing' | 'is_public' | 'site'> {
  key: number;
}

/** What two scans of different sites share. Each pair has a row for either direction. */
export interface KitLinkRow {
  scan_id: number;
  other_id: number;
  bonds: object[];
}
