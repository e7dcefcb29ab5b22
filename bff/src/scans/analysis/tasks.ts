// All that a scan does with a page's text. These functions run in the analysis pool, and never on a main thread.
import { BrandCatalogue } from '../../brands/catalogue';
import { readCapturedPage } from '../../capture/page/read-page';
import type { PageSource, ParseResult } from '../../capture/types';
import { detectTechnologies } from '../../evidence/technologies/detect';
import type { Evidence } from '../../evidence/types';
import type { PictureReading, PictureSheet } from '../../pictures/types';
import type { PrivateValue } from '../../urls/secrets';
import type { KitRule } from '../../verdict/kits/types';
import { scoreViews } from '../../verdict/score-views';
import type { ScanOutcome } from '../record/documents';
import { explainRule, type PageExplanation, type StoredKitView } from './kits/explain';
import { matchKits, scoringRules, type KitResult, type KitView } from './kits/match';
import { maskPage, mayShow } from './mask-page';
import { composeOutcome } from './outcome';
import { showBody, showTraffic } from './show-traffic';
import { sketchPage, type PageSketch } from './sketch';
import type { AnalysedView } from './views';

/** What must be known of a capture before evidence can be gathered for it. */
export interface Inspection {
  /** The address of the page that will be judged. */
  judgedUrl: string;
  technologies: Evidence['technologies'];
}

export interface ScanAnalysis {
  parsePages(pages: PageSource[]): ParseResult[];
  readPictures(sheet: PictureSheet): Promise<PictureReading>;
  isBrandsOwn(hostname: string): boolean;
  matchKits(rules: KitRule[], view: KitView): KitResult;
  explainRule(rule: KitRule, view: StoredKitView): PageExplanation[];
  inspect(views: AnalysedView[]): Inspection;
  composeOutcome(scanId: number, views: AnalysedView[], evidence: Evidence): ScanOutcome;
  /** For each of these pages, whether its screenshot may show a private value. */
  mayShow(pages: PageSource[], values: PrivateValue[]): boolean[];
  maskPage: typeof maskPage;
  showTraffic: typeof showTraffic;
  showBody: typeof showBody;
  sketchPages(pages: PageSource[]): PageSketch[];
}

export function scanAnalysis(catalogue: BrandCatalogue): ScanAnalysis {
  return {
    parsePages: (pages) => pages.map(readCapturedPage),
    // The readers are large, and most scans need none.
    readPictures: async (sheet) =>
      (await import('../../pictures/read-pictures')).readPictures(sheet),
    isBrandsOwn: (hostname) => catalogue.ownersOf(hostname).length > 0,
    matchKits: (rules, view) => matchKits(scoringRules(rules), view, catalogue),
    explainRule: (rule, view) => explainRule(rule, view, catalogue),
    inspect(views) {
      const { url, viewIndex, hop } = scoreViews(views, catalogue).judged;
      return {
        judgedUrl: url,
        technologies: detectTechnologies(views[viewIndex] as AnalysedView, hop),
      };
    },
    composeOutcome: (scanId, views, evidence) => composeOutcome(scanId, views, evidence, catalogue),
    mayShow: (pages, values) => pages.map((page) => mayShow(page, values)),
    maskPage,
    showTraffic,
    showBody,
    sketchPages: (pages) => pages.map((page) => sketchPage(page, catalogue)),
  };
}
