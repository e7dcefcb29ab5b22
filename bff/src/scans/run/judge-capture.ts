import type { TaughtBrands } from '../../brands/taught/versions';
import type { CapturedPage, View } from '../../capture/types';
import { TOO_COMPLEX } from '../../capture/unseen';
import type { Evidence } from '../../evidence/types';
import { LimitExceeded } from '../../platform/pool/pool';
import type { Inspection } from '../analysis/tasks';
import { echoedValues } from '../analysis/echoes';
import { FORMAT_VERSION, type PageKey } from '../record/documents';
import { setStage } from '../record/store';
import { packTraffic } from '../record/traffic';
import type { ScanRecords } from '../services';
import type { Judged } from './ending';
import type { MatchedView } from './match-kits';

const SCREENSHOT_WITHHELD =
  'No screenshot was kept, since the page may show a private value from its address.';

/** Asks the sources about the page that will be judged. */
export type GatherEvidence = (page: Inspection) => Promise<Omit<Evidence, 'technologies'>>;

export interface JudgedCapture extends Judged {
  /** The pages to keep. */
  pages: (CapturedPage & PageKey)[];
  /** The artifacts of the views' traffic. */
  traffic: Buffer[];
}

/** Judges what was captured. If that breaks the pool's limits, the scan is judged as though no page had been seen. */
export async function judgeCapture(
  records: ScanRecords,
  scanId: number,
  views: MatchedView[],
  taught: TaughtBrands | null,
  gather: GatherEvidence,
): Promise<JudgedCapture> {
  try {
    return await judgeViews(
      records,
      scanId,
      await withoutRevealingScreenshots(records, views),
      taught,
      gather,
    );
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    const unread = views.map((view) => ({ ...view, pages: [], steps: [], unseen: TOO_COMPLEX }));
    return judgeViews(records, scanId, unread, taught, gather);
  }
}

async function judgeViews(
  { db, analysis }: ScanRecords,
  scanId: number,
  views: MatchedView[],
  taught: TaughtBrands | null,
  gather: GatherEvidence,
): Promise<JudgedCapture> {
  const packed = views.map(({ traffic }) => traffic && packTraffic(traffic));
  const stored = views.map(({ pages: _pages, traffic: _traffic, ...view }, at) => ({
    ...view,
    trafficSha256: packed[at]?.sha256 ?? null,
  }));
  const analysed = stored.map((view, at) => ({
    ...view,
    pages: (views[at] as View).pages.map(({ step, hop, content, screenshot }) => ({
      step,
      hop,
      content,
      hasScreenshot: screenshot !== null,
    })),
  }));
  const inspection = await analysis.run('inspect', analysed, taught);
  const sources = { ...(await gather(inspection)), technologies: inspection.technologies };

  const [outcome] = await Promise.all([
    analysis.run('composeOutcome', scanId, analysed, sources, taught),
    setStage(db, scanId, 'judging'),
  ]);
  return {
    outcome,
    evidence: {
      version: FORMAT_VERSION,
      views: stored,
      sources,
      catalogueVersion: taught?.version,
    },
    traffic: packed.flatMap((each) => each?.contents ?? []),
    pages: views.flatMap(({ pages }, view) => pages.map((page) => ({ ...page, view }))),
  };
}

async function withoutRevealingScreenshots(
  { analysis }: ScanRecords,
  views: MatchedView[],
): Promise<MatchedView[]> {
  const values = echoedValues(views);
  if (values.length === 0) return views;
  const pictured = views.flatMap(({ pages }) => pages).filter(({ screenshot }) => screenshot);
  const isRevealing = await analysis.run(
    'mayShow',
    pictured.map(({ content, html, frames, pictures }) => ({
      url: content.url,
      html,
      frames,
      pictures,
    })),
    values,
  );
  const revealing = new Set(pictured.filter((_page, at) => isRevealing[at]));
  return views.map((view) =>
    view.pages.some((page) => revealing.has(page))
      ? {
          ...view,
          notes: [...view.notes, SCREENSHOT_WITHHELD],
          pages: view.pages.map((page) =>
            revealing.has(page) ? { ...page, screenshot: null } : page,
          ),
        }
      : view,
  );
}
