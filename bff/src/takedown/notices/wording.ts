// All that a page or a record supplied is defanged and on one line. A reporter's own words are never in a notice.
import { SCORE_FROM, type FieldKind, type RecipientRole } from '@phishdown/contract';
import type { FrozenEvidence, NoticeEntry, ScopeBasis } from '@phishdown/db';
import { defang } from '../../urls/defang';
import { baseDomainOf } from '../../urls/host';
import { CONTENT_GROUPS } from '../../verdict/rule';
import { WHY_UNSEEN } from '../case/why-unseen';
import { isRegisteredName } from '../contacts/recipients';
import type { Sender } from '../services';
import type { Charge } from './charge';
import type { Occasion } from './follow-up';

const MOST_FINDINGS = 5;
const LONGEST_QUOTE = 600;
const LIST = new Intl.ListFormat('en-GB');
const ARRIVALS: Record<string, string> = {
  google: 'arriving from Google',
  twitter: 'arriving from Twitter',
};
const ASKED_FOR: Partial<Record<FieldKind, string>> = {
  password: 'a password',
  card: 'card details',
  seed: "a wallet's recovery phrase",
  otp: 'a one-time code',
  identity: 'identity details',
};
const RELATIONS: Record<RecipientRole, string> = {
  host: 'It is served from your network.',
  registrar: 'Its domain is registered through you.',
  platform: 'It is published on your platform.',
  other: '',
};
const WHY_WHOLE: Partial<Record<ScopeBasis, string>> = {
  root_convicted: "The site's home page is phishing, so we take the whole site to be malicious.",
  new_and_deceptive: 'The domain is new, and its name imitates a brand.',
  operator: 'Our operator judged the whole site to be malicious.',
};

export interface Wording {
  subject: string;
  text: string;
}

export function wordNotice(charge: Charge, role: RecipientRole, sender: Sender): Wording {
  const { kind, host, brand, request, account, closing } = wordEntry(charge, role, sender);
  const posing = brand ? ` imitating ${brand}` : '';
  const taking = takingOf(charge.evidence);
  return {
    subject: `${kind.replace(/^./, (first) => first.toUpperCase())}${posing} at ${host}${taking ? `, which ${taking}` : ''}: please ${request} (case ${charge.caseId})`,
    text: `${account}\n\n${closing}, case ${charge.caseId}\n`,
  };
}

/** Its account says what the page does and whom it imitates, what we ask, and the evidence, in that order. */
export function wordEntry(charge: Charge, role: RecipientRole, sender: Sender): NoticeEntry {
  const { host, kind, evidence, otherUrls, hasMoved } = charge;
  const request = requestTo(role, charge);
  const taking = takingOf(evidence);
  const deeds = [evidence.brand && `imitates ${defang(evidence.brand)}`, taking].filter(Boolean);
  const paragraphs = [
    sentences(
      deeds.length > 0
        ? `A ${kind} page at ${defang(host)} ${deeds.join(' and ')}.`
        : `We are reporting ${kind} at ${defang(host)}.`,
      RELATIONS[role],
    ),
    sentences(`Please ${request}.`, scopeReasonOf(evidence)),
    factsOf(charge),
    groundsOf(charge),
    [
      evidence.screenshotSha256 && `Screenshot SHA-256: ${evidence.screenshotSha256}`,
      evidence.domSha256 && `Page source SHA-256: ${evidence.domSha256}`,
      evidence.download?.sha256 && `File SHA-256: ${evidence.download.sha256}`,
    ]
      .filter(Boolean)
      .join('\n'),
  ];
  const closing = [
    'Addresses are defanged: read "hxxp" as "http" and "[.]" as ".". Personal values are shown as "***".',
    `If this is a mistake, reply to this message. The site's owner can appeal at ${defang(`${sender.siteUrl}/threat-feed`)}\n${defang(sender.name)}`,
  ];
  return {
    kind,
    host: defang(host),
    url: defang(hasMoved ? (otherUrls.at(-1) as string) : evidence.url),
    brand: evidence.brand ? defang(evidence.brand) : null,
    request,
    account: paragraphs.filter(Boolean).join('\n\n'),
    closing: closing.join('\n\n'),
  };
}

/** The notice again, after a paragraph that says why. */
export function wordFollowUp(
  { subject, text }: Wording,
  occasion: Occasion,
  firstSentAt: Date,
): Wording {
  const news = {
    still_up: 'our latest check found it still online',
    came_back: 'it has since gone down and come back',
    moved: 'it has since moved',
    widened: 'we have since found more of the site to be malicious',
  }[occasion];
  return {
    subject: `Reminder: ${subject}`,
    text: `This is a reminder. We first told you of this at ${utc(firstSentAt.toISOString())}, and ${news}.\n\n${text}`,
  };
}

function takingOf({ fieldKinds = [], download }: FrozenEvidence): string | null {
  const asked = fieldKinds.flatMap((kind) => ASKED_FOR[kind] ?? []);
  if (asked.length > 0) return `asks for ${LIST.format(asked)}`;
  return download ? 'serves a file' : null;
}

/** Suspending a domain takes all of it down, so it is asked for only if all of it is bad. */
function requestTo(
  role: RecipientRole,
  { evidence: { isWholeHost }, host, otherUrls, hasMoved }: Charge,
): string {
  const pages = otherUrls.length > Number(hasMoved) ? 'the pages' : 'the page';
  if (role === 'host' || role === 'platform')
    return isWholeHost ? 'take the site offline' : `remove ${pages}`;
  if (role === 'registrar' && isWholeHost && isRegisteredName(host))
    return `suspend ${defang(baseDomainOf(host))}`;
  return `help to get ${isWholeHost ? 'the site' : pages} removed`;
}

function scopeReasonOf({ isWholeHost, scopeBasis }: FrozenEvidence): string {
  if (isWholeHost)
    return (scopeBasis && WHY_WHOLE[scopeBasis]) ?? 'The site as a whole is malicious.';
  return scopeBasis === 'root_harmless'
    ? "The site's home page looked harmless, so the site may have been hacked, and its owner should be told."
    : '';
}

function factsOf({ evidence, ip, otherUrls, hasMoved }: Charge): string {
  const device = evidence.device === 'mobile' ? 'phone' : 'desktop';
  const client =
    evidence.method === 'http' ? `a plain HTTP client posing as a ${device}` : `a ${device}`;
  const facts: [string, string | null | undefined][] = [
    ['URL', evidence.url],
    ...otherUrls.map((url): [string, string] => [hasMoved ? 'Now at' : 'Also at', url]),
    ['IP address', ip],
    ['Imitates', evidence.brand],
    ['Page title', evidence.pageTitle?.slice(0, LONGEST_QUOTE)],
    ['File', evidence.download?.fileName?.slice(0, LONGEST_QUOTE)],
    ['Checked at', utc(evidence.capturedAt)],
    [
      evidence.cause && !evidence.download ? 'Tried as' : 'Seen as',
      `${client} browser, ${ARRIVALS[evidence.referrer] ?? 'with no referrer'}`,
    ],
    ['Location', evidence.location],
    [
      'Reached via',
      evidence.chain
        .slice(0, -1)
        .map(({ url }) => url.slice(0, LONGEST_QUOTE))
        .join(' -> '),
    ],
    ['Listed by', evidence.listedBy?.join(', ')],
  ];
  return facts
    .flatMap(([name, value]) => (value ? `${`${name}:`.padEnd(13)}${defang(value)}` : []))
    .join('\n');
}

/** The score is left out, and so are the findings of lists: either may rest on our own entry. */
function groundsOf({ evidence, openedBy }: Charge): string {
  const { cause, isConvicted, score, download } = evidence;
  const quote = (text: string): string => defang(text.slice(0, LONGEST_QUOTE));
  const isContent = ({ group }: { group: string }): number =>
    Number(CONTENT_GROUPS.includes(group));
  const findings = evidence.findings
    .filter(({ group, points }) => group !== 'list' && points > 0)
    .sort((a, b) => isContent(b) - isContent(a))
    .slice(0, MOST_FINDINGS)
    .map(
      ({ description, evidence: quoted }) =>
        `- ${quote(description)}${quoted && ` (${quote(quoted)})`}`,
    );
  const approval =
    openedBy === 'report'
      ? 'A visitor reported it, and our operator approved this notice.'
      : 'Our operator approved this notice.';
  const shortfall = cause
    ? !download && `could not see the page: ${WHY_UNSEEN[cause.code] ?? 'the scan failed'}`
    : (score ?? 0) < SCORE_FROM.high && 'did not prove it malicious';
  const opening = sentences(
    !isConvicted && approval,
    shortfall && `Our automated scan ${shortfall}.`,
    findings.length > 0 && `${shortfall ? 'It' : 'Our automated scan'} found:`,
  );
  return [opening, ...findings].join('\n');
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

function utc(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;
}
