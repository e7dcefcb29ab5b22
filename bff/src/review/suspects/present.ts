import type { Finding, QueueItem } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { presentScan } from '../../scans/present';
import { findScan } from '../../scans/record/store';
import { CONTENT_GROUPS, type Group } from '../../verdict/rule';

const SOURCES: Record<string, string> = {
  model: 'the learned model',
  list: 'a list entry on the way to it',
  reputation: 'outside services',
  name: 'the site’s name',
  address: 'how the address is written',
  hosting: 'where it is hosted',
  registration: 'the domain’s registration',
  transport: 'its certificate',
  cloaking: 'cloaking',
  evasion: 'its ways of hiding',
  download: 'a download',
} satisfies Partial<Record<Group, string>>;

const NAMED_SOURCES = 2;

/** What the queue shows of a suspect page's scan. It is all masked already, as in the threat report. */
export async function presentSuspect(
  db: Database,
  scanId: number,
  returnedBecause: string | null,
): Promise<Pick<QueueItem, 'brand' | 'scan'> | null> {
  const stored = await findScan(db, scanId);
  if (!stored) return null;
  const { brand, visibility, screenshotUrl, summary, cause, threatIndicators } =
    presentScan(stored);
  return {
    brand,
    scan: {
      id: scanId,
      isPrivate: visibility === 'private',
      screenshotUrl,
      reason: stored.review?.machine.summary ?? summary ?? '',
      returnedBecause: returnedBecause ?? undefined,
      whyNotConvicted: cause
        ? `The real page was not seen. ${cause.message}`
        : whyFindingsFallShort(threatIndicators),
    },
  };
}

function whyFindingsFallShort(findings: Finding[]): string {
  const content = findings.filter(({ group }) => CONTENT_GROUPS.includes(group));
  const points = content.reduce((sum, finding) => sum + finding.points, 0);
  const groups = [...new Set(findings.flatMap(({ group }) => SOURCES[group] ?? []))];
  const sources = groups.slice(0, NAMED_SOURCES).join(' and ');
  const origin = (part: string): string => sources && ` The ${part} comes mainly from ${sources}.`;
  return points === 0
    ? `No rule found phishing in the page’s own content.${origin('score')}`
    : `The page’s own content gives ${points} of the points.${origin('rest')} A conviction needs more, and ignores the link’s wording and earlier redirects.`;
}
