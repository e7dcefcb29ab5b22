// All that a scan does with a page's text. These functions run in the analysis pool, and never on a main thread.
import type { Finding } from '@phishdown/contract';
import { BrandCatalogue } from '../../brands/catalogue';
import type { TaughtBrands } from '../../brands/taught/versions';
import { readCapturedPage } from '../../capture/page/read-page';
import type { PageSource, ParseResult } from '../../capture/types';
import { detectTechnologies } from '../../evidence/technologies/detect';
import type { Evidence } from '../../evidence/types';
import type { Appearance, Mark } from '../../pictures/likeness/types';
import type { Box, PictureReading, PictureSheet } from '../../pictures/types';
import type { PrivateValue } from '../../urls/secrets';
import { judgeAddress } from '../../verdict/judge-address';
import type { KitRule } from '../../verdict/kits/types';
import { readKit } from '../../verdict/parts/read-kit';
import { readParts } from '../../verdict/parts/read-parts';
import type { KitPage, KitReading } from '../../verdict/parts/types';
import { scoreViews } from '../../verdict/score-views';
import type { ScanOutcome } from '../record/documents';
import { cataloguesUpon } from './brands/catalogues';
import { imitationsOn, type Imitation } from './brands/imitations';
import { sightBrandsOn, type PicturedPage } from './brands/pictured-page';
import type { PageStudy } from './brands/study';
import { explainRule, type PageExplanation, type StoredKitView } from './kits/explain';
import { matchKits, scoringRules, type KitResult, type KitView } from './kits/match';
import { maskPage, mayShow } from './mask-page';
import { readNamed } from './named';
import { composeOutcome } from './outcome';
import { showBody, showTraffic } from './show-traffic';
import { sketchPage, type PageSketch } from './sketch';
import { withSightingsOnPages, type AnalysedView } from './views';

/** What must be known of a capture before evidence can be gathered for it. */
export interface Inspection {
  /** The address of the page that will be judged. */
  judgedUrl: string;
  technologies: Evidence['technologies'];
  /** The parts of that page that may be a kit's. */
  kit: KitPage | null;
}

type Taught = TaughtBrands | null;

export interface ScanAnalysis {
  parsePages(pages: PageSource[]): ParseResult[];
  readPictures(sheet: PictureSheet): Promise<PictureReading>;
  isBrandsOwn(hostname: string, taught: Taught): boolean;
  judgeAddress(url: string, taught: Taught): Finding[];
  matchKits(rules: KitRule[], view: KitView): KitResult;
  explainRule(rule: KitRule, view: StoredKitView): PageExplanation[];
  inspect(views: AnalysedView[], taught: Taught): Inspection;
  composeOutcome(
    scanId: number,
    views: AnalysedView[],
    evidence: Evidence,
    taught: Taught,
  ): ScanOutcome;
  readKit(views: AnalysedView[], evidence: Evidence, taught: Taught): KitReading | null;
  /** For each of these pages, whether its screenshot may show a private value. */
  mayShow(pages: PageSource[], values: PrivateValue[]): boolean[];
  maskPage: typeof maskPage;
  readNamed: typeof readNamed;
  showTraffic: typeof showTraffic;
  showBody: typeof showBody;
  sketchPages(pages: PageSource[], taught: Taught): PageSketch[];
  sightBrands: typeof sightBrandsOn;
  studyPage(page: PicturedPage, logoBox: Box | null): Promise<PageStudy>;
  readLogo(file: Uint8Array): Promise<Mark | null>;
  findImitations(
    url: string,
    page: PicturedPage | null,
    brands: Appearance[],
    taught: Taught,
  ): Promise<Imitation[]>;
}

export function scanAnalysis(catalogue: BrandCatalogue): ScanAnalysis {
  const including = cataloguesUpon(catalogue);
  return {
    parsePages: (pages) => pages.map(readCapturedPage),
    // The readers are large, and most scans need none.
    readPictures: async (sheet) =>
      (await import('../../pictures/read-pictures')).readPictures(sheet),
    isBrandsOwn: (hostname, taught) => including(taught).ownersOf(hostname).length > 0,
    judgeAddress: (url, taught) => judgeAddress(url, including(taught)),
    matchKits: (rules, view) => matchKits(scoringRules(rules), view, catalogue),
    explainRule: (rule, view) => explainRule(rule, view, catalogue),
    inspect(views, taught) {
      const { judged } = scoreViews(withSightingsOnPages(views), including(taught));
      const { url, viewIndex, hop } = judged;
      return {
        judgedUrl: url,
        technologies: detectTechnologies(views[viewIndex] as AnalysedView, hop),
        kit: readParts(judged, including(taught)),
      };
    },
    composeOutcome: (scanId, views, evidence, taught) =>
      composeOutcome(scanId, withSightingsOnPages(views), evidence, including(taught)),
    readKit(views, evidence, taught) {
      const brands = including(taught);
      return readKit(scoreViews(withSightingsOnPages(views), brands), evidence, brands);
    },
    mayShow: (pages, values) => pages.map((page) => mayShow(page, values)),
    maskPage,
    readNamed,
    showTraffic,
    showBody,
    sketchPages: (pages, taught) => pages.map((page) => sketchPage(page, including(taught))),
    sightBrands: sightBrandsOn,
    studyPage: async (page, logoBox) =>
      (await import('./brands/study')).studyPage(page, logoBox, catalogue),
    readLogo: async (file) =>
      (await import('../../pictures/likeness/marks')).markInFile('logo', file),
    findImitations: (url, page, brands, taught) =>
      imitationsOn(url, page, brands, including(taught)),
  };
}
