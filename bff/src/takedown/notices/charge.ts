// What a notice may say of a case. Whoever words one sees only this, so a link that is not here cannot get into it.
import type { Database, FrozenEvidence, ReportRow } from '@phishdown/db';
import { CONTENT_GROUPS } from '../../verdict/rule';
import { shownUrlOf } from '../case/freeze';
import { pagesOf } from '../case/pages';
import type { StoredCase } from '../case/store';
import { pageTarget } from '../case/target';

const MOST_OTHER_PAGES = 5;
const KINDS = {
  takedown: 'phishing',
  phishing: 'phishing',
  malware: 'malware',
  spam: 'spam',
} as const;

export interface Charge {
  caseId: number;
  groupId: number | null;
  host: string;
  kind: (typeof KINDS)[keyof typeof KINDS];
  evidence: FrozenEvidence;
  openedBy: StoredCase['opened_by'];
  /** Where the site was last seen. */
  ip: string | null;
  /** The case's other pages that were up at the last visit. */
  otherUrls: string[];
  /** Whether the evidence's own page has gone, and only those are left. */
  hasMoved: boolean;
  /** Whose links it quotes. */
  sourceUrls: string[];
}

export async function chargeOf(db: Database, open: StoredCase): Promise<Charge> {
  const live = (await pagesOf(db, open.id)).filter(({ is_up }) => is_up);
  const own = pageTarget(open.evidence.url);
  const byTarget = new Map(live.map((page) => [pageTarget(page.shown_url), page]));
  const others = [...byTarget]
    .flatMap(([target, page]) => (target === own ? [] : page))
    .slice(-MOST_OTHER_PAGES);
  return {
    ...commonTo(open),
    evidence: open.evidence,
    otherUrls: others.map(({ shown_url }) => shown_url),
    hasMoved: others.length > 0 && !byTarget.has(own),
    sourceUrls: [...new Set([open, ...others].flatMap(({ source_url }) => source_url ?? []))],
  };
}

/** The same charge for a reporter whose link is not the one that was quoted. It has nothing from another's visit. */
export async function ownChargeOf(
  db: Database,
  open: StoredCase,
  { url }: ReportRow,
): Promise<Charge> {
  const page = (await pagesOf(db, open.id)).findLast(({ source_url }) => source_url === url);
  const findings = open.evidence.findings
    .filter(({ group }) => CONTENT_GROUPS.includes(group))
    .map((finding) => ({ ...finding, evidence: '' }));
  return {
    ...commonTo(open),
    evidence: {
      ...open.evidence,
      url: page?.shown_url ?? shownUrlOf({ url }),
      findings,
      chain: [],
      pageTitle: null,
      download: null,
      screenshotSha256: null,
      domSha256: null,
    },
    otherUrls: [],
    hasMoved: false,
    sourceUrls: [url],
  };
}

function commonTo({
  id,
  host,
  ip,
  group_id,
  opened_by,
  report_type,
  evidence,
}: StoredCase): Pick<Charge, 'caseId' | 'groupId' | 'host' | 'kind' | 'openedBy' | 'ip'> {
  // A conviction is always of phishing.
  const kind = evidence.isConvicted ? KINDS.phishing : KINDS[report_type];
  return { caseId: id, groupId: group_id, host, ip, kind, openedBy: opened_by };
}
