import { connect } from '@phishdown/db';
import { chromium } from 'playwright-core';
import { LAB_ADDRESS } from '../../lab/addresses';
import type { Lab } from '../../lab/lab';
import { beside, round } from '../measure';
import { measureMix, measurePage, type PageFigures, type Rig } from './scans';
import { serveBenchSites, type BenchLinks } from './sites';

const MIX_SCANS = 120;

/** Prints the figures of scans by the product at `site`. The baseline's browser is `executablePath`. */
export async function reportScans(
  lab: Lab,
  site: string,
  databaseUrl: string,
  executablePath: string,
): Promise<void> {
  const links = serveBenchSites(lab);
  const args = [`--host-resolver-rules=MAP *.example ${LAB_ADDRESS}, MAP * ~NOTFOUND`];
  const rig = {
    site,
    db: connect(databaseUrl),
    browser: await chromium.launch({ executablePath, args }),
  };
  try {
    await reportPages(rig, links);
    await reportMixes(rig, links);
  } finally {
    await Promise.all([rig.browser.close(), rig.db.destroy()]);
  }
}

async function reportPages(rig: Rig, links: BenchLinks): Promise<void> {
  const small = await measurePage(rig, { url: links.small, timed: 30, aRound: 50, pauseMs: 400 });
  const busy = await measurePage(rig, { url: links.busy, timed: 9, aRound: 12, pauseMs: 1000 });
  console.table({
    'Submit to verdict, small page, ms': beside(small.bareMs, small.scanMs, '1.8 or less'),
    'Submit to verdict, busy page, ms': beside(busy.bareMs, busy.scanMs, '2 or less'),
    'Scans a minute, small page': beside(small.barePerMinute, small.scansPerMinute, '0.45 or more'),
    'Scans a minute, busy page': beside(busy.barePerMinute, busy.scansPerMinute, '0.45 or more'),
  });
  const costOf = (figures: PageFigures): object => ({
    'processor, ms': round(figures.processorMs),
    'artifacts at first, kB': round(figures.firstArtifactKb),
    'artifacts again, kB': round(figures.artifactKb),
    'rows, kB': round(figures.rowsKb),
  });
  console.table({
    'A scan of the small page': costOf(small),
    'A scan of the busy page': costOf(busy),
  });
}

async function reportMixes(rig: Rig, { small, hanging, slowAndDead }: BenchLinks): Promise<void> {
  const mix = (others: string[]): Promise<number> => measureMix(rig, small, others, MIX_SCANS);
  const [before, first, again, varied, after] = [
    await mix([]),
    await mix([hanging]),
    await mix([hanging]),
    await mix(slowAndDead),
    await mix([]),
  ];
  const alone = (before + after) / 2;
  console.log('Scans a minute of the small page, beside those with no other site:');
  console.table({
    'A fifth hanging, as more browsers start': beside(alone, first, ''),
    'A fifth hanging': beside(alone, again, '0.85 or more'),
    'A fifth slow or dead': beside(alone, varied, ''),
  });
}
