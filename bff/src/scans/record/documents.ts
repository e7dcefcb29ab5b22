// The JSON documents of a scan's record, in their current format. `upgrade.ts` reads the older formats.
import type {
  CaptureDetails,
  Cloaking,
  DomainInfo,
  Finding,
  Scan,
  Step,
  ThreatLevel,
  Verdict,
  ViewSummary,
} from '@phishdown/contract';
import type { RequesterKind, ScanRow } from '@phishdown/db';
import type { ViewRecord } from '../../capture/types';
import type { Evidence } from '../../evidence/types';
import type { Sighting } from '../../pictures/likeness/types';
import type { Accusation } from '../../verdict/conviction';
import type { PageKitMatch } from '../../verdict/kits/types';
import type { Purpose } from '../purpose';
import type { AppliedRuling } from '../ruling';

/** Raise it when a document's shape changes, and add a step to `upgrade.ts`. A new source of evidence needs neither. */
export const FORMAT_VERSION = 2;

/** Finds one page of a scan. */
export interface PageKey {
  view: number;
  step: number;
}

/** A step as the report shows it. `picturedStep` finds the page whose screenshot shows the gate. */
export type ShownStep = Omit<Step, 'screenshotUrl'> & { picturedStep: number | null };

export interface ShownView extends Omit<ViewSummary, 'screenshotUrl' | 'steps' | 'trafficUrl'> {
  /** The step of the page whose screenshot shows the view. */
  picturedStep: number | null;
  steps: ShownStep[];
  hasTraffic: boolean;
}

export interface ViewComparison extends Omit<Cloaking, 'views'> {
  views: ShownView[];
}

export type PageSighting = Sighting & { step: number };

export interface StoredView extends ViewRecord {
  /** The artifact with its traffic. Null if there was no browser, or the browser died. */
  trafficSha256: string | null;
  /** The kit rules that matched at the time, so that a replay does not depend on today's. Missing if none ran. */
  kitMatches?: PageKitMatch[];
  /** What its pages showed of the taught brands' pictures, kept for the same reason. */
  sightings?: PageSighting[];
}

/** `scans.results`: what the threat report shows, already masked, and what the scan may be used for. */
export interface ScanResults
  extends
    Pick<Scan, 'summary' | 'brand' | 'finalUrl' | 'redirects' | 'judgedHop' | 'sources'>,
    Accusation {
  version: typeof FORMAT_VERSION;
  /** Kept, because the same score means another thing once the model is trained again. */
  confidence?: number;
  capture: Omit<CaptureDetails, 'domUrl'>;
  cloaking: ViewComparison;
  /** The judged page, if there was one. */
  page: PageKey | null;
  /** Set if `brand` is one that the team has taught. */
  ownBrandId?: number;
}

/** `scans.evidence`. Together with the pages, it is all that a verdict is made from. */
export interface ScanEvidence {
  version: typeof FORMAT_VERSION;
  views: StoredView[];
  sources: Evidence;
  /** The version of the team's own brands that it was judged by. Missing if none was taught. */
  catalogueVersion?: number;
}

/** A scan's row in the current format, without its bulky evidence. */
export interface StoredScan extends Omit<
  ScanRow,
  'uuid' | 'requested_by' | 'purpose' | 'results' | 'evidence' | 'review'
> {
  uuid: string;
  requested_by: RequesterKind;
  purpose: Purpose | null;
  results: ScanResults | null;
  review: AppliedRuling | null;
}

/** The columns that judging a scan fills in. */
export interface ScanOutcome extends Pick<
  ScanRow,
  'cause' | 'screenshot_url' | 'urlscan_id' | 'urlscan_url' | 'virus_total_data'
> {
  verdict: Verdict;
  malicious_score: number;
  threat_level: ThreatLevel;
  threat_indicators: Finding[];
  ruleset_version: string;
  domain_info: DomainInfo;
  results: ScanResults;
}
