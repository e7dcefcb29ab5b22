// Stored scans are never rewritten for a new format. They are brought up to date here, each time that they are read.
import type { ScanRow } from '@phishdown/db';
import { v5 as uuidFrom } from 'uuid';
import { without } from '../../evidence/answer';
import { SOURCE_IDS } from '../../evidence/source-names';
import { maskKitTokens } from '../../urls/kit-tokens';
import { maskStrings } from '../../urls/mask-strings';
import type { Purpose } from '../purpose';
import {
  FORMAT_VERSION,
  type ScanEvidence,
  type ScanResults,
  type ShownView,
  type StoredScan,
  type StoredView,
  type ViewComparison,
} from './documents';

/** A document of format version 1 has no `version`. */
interface Versioned {
  version?: number;
}

interface ResultsV1 extends Omit<
  ScanResults,
  'version' | 'brand' | 'page' | 'cloaking' | 'capture'
> {
  page: { view: number; hop: number } | null;
  capture: Omit<ScanResults['capture'], 'pictureText' | 'qrCodes'>;
  cloaking: Omit<ViewComparison, 'views' | 'devices'> & {
    views: (Omit<
      ShownView,
      'picturedStep' | 'deviceName' | 'redirects' | 'steps' | 'hasTraffic'
    > & {
      picturedHop: number | null;
    })[];
  };
}

/** Version 1 named the job to run next, and its queue. */
interface PurposeV1 {
  task: string;
  queue?: string;
}

const NOT_ASKED = 'This scan is older than this source.';

export function upgradeScan(stored: Omit<ScanRow, 'evidence'>): StoredScan {
  const row = { ...stored, ...reportFromV1(stored) };
  const { id, created_at, purpose, results } = row;
  return {
    ...row,
    // Filling the column in for old scans would rewrite the whole table, so theirs is derived from what never changes.
    uuid: row.uuid ?? uuidFrom(`phishdown:scan:${id}:${created_at.toISOString()}`, uuidFrom.URL),
    requested_by: row.requested_by ?? (purpose ? 'system' : 'visitor'),
    purpose: purpose && upgradePurpose(purpose),
    results: results && upgradeResults(results),
    review: row.review as StoredScan['review'],
  };
}

/** Every source that the scan did not know of is added as skipped, so rules can rely on all sources being there. */
export function upgradeEvidence(stored: object): ScanEvidence {
  const { views: storedViews, sources, ...rest } = stored as ScanEvidence;
  const views = versionOf(stored) === 1 ? storedViews.map(viewFromV1) : storedViews;
  const notAsked = Object.fromEntries(SOURCE_IDS.map((id) => [id, without('skipped', NOT_ASKED)]));
  return { ...rest, version: FORMAT_VERSION, views, sources: { ...notAsked, ...sources } };
}

/** Version 1 left kits' tokens in its threat reports. */
function reportFromV1(row: Omit<ScanRow, 'evidence'>): Partial<ScanRow> {
  const { results, threat_indicators, domain_info, cause } = row;
  if (!results || versionOf(results) !== 1) return {};
  return maskStrings({ results, threat_indicators, domain_info, cause }, maskKitTokens, {});
}

function viewFromV1(view: StoredView): StoredView {
  const deviceName = deviceNameOf(view);
  return {
    ...view,
    deviceName,
    sameFor: [],
    steps: [],
    appLink: null,
    program: null,
    trafficSha256: null,
  };
}

/** Version 1 told only a desktop from a phone. */
function deviceNameOf({ device }: { device: string }): string {
  return device === 'mobile' ? 'Android phone' : 'Desktop computer';
}

function versionOf({ version = 1 }: Versioned): number {
  if (version <= FORMAT_VERSION) return version;
  throw new Error(`A newer version of PhishDown stored this scan, in format ${version}.`);
}

function upgradeResults(stored: object): ScanResults {
  return versionOf(stored) === 1 ? resultsFromV1(stored as ResultsV1) : (stored as ScanResults);
}

/** Version 1 kept at most one page for each hop, so a page's hop serves as its step. */
function resultsFromV1({ page, cloaking, ...rest }: ResultsV1): ScanResults {
  return {
    ...rest,
    version: 2,
    brand: rest.conviction?.brand ?? rest.threat?.brand ?? null,
    page: page && { view: page.view, step: page.hop },
    capture: { ...rest.capture, pictureText: null, qrCodes: [] },
    cloaking: {
      ...cloaking,
      devices: cloaking.views.map(deviceNameOf),
      views: cloaking.views.map(({ picturedHop, ...view }) => ({
        ...view,
        picturedStep: picturedHop,
        deviceName: deviceNameOf(view),
        redirects: view.isJudged ? rest.redirects : [],
        steps: [],
        hasTraffic: false,
      })),
    },
  };
}

function upgradePurpose(stored: object): Purpose {
  if ('kind' in stored) return stored as Purpose;
  const { task: kind, queue: _queue, ...details } = stored as PurposeV1;
  return { ...details, kind } as Purpose;
}
