import type { Scan } from '@phishdown/contract';
import type { Tone } from '@phishdown/sdk';
import {
  ShieldAlert,
  ShieldCheck,
  ShieldQuestionMark,
  ShieldX,
  type LucideIcon,
} from 'lucide-react';

export interface VerdictWording {
  pill: string;
  tone: Tone;
  Icon: LucideIcon;
  advice: string;
}

const WORDINGS: Record<NonNullable<Scan['verdict']>, VerdictWording> = {
  malicious: {
    pill: 'Threat Detected',
    tone: 'red',
    Icon: ShieldX,
    advice:
      'Do not open this link. If you already entered something there, change that password, call your bank about a card, or move your funds to a new wallet.',
  },
  suspicious: {
    pill: 'Suspicious',
    tone: 'yellow',
    Icon: ShieldAlert,
    advice:
      'Do not enter passwords or payment details here. If the link claims to be from a company you use, type that company’s address yourself.',
  },
  inconclusive: {
    pill: 'Could Not Assess',
    tone: 'neutral',
    Icon: ShieldQuestionMark,
    advice:
      'We did not see the real page, so do not take this as a sign of safety. Rescan later, or ask the sender by another route.',
  },
  clean: {
    pill: 'Site Clean',
    tone: 'green',
    Icon: ShieldCheck,
    advice:
      'No scan is a guarantee. If you did not expect this link, check that the domain is the one you know before you sign in or pay.',
  },
  unknown: {
    pill: 'UNKNOWN',
    tone: 'neutral',
    Icon: ShieldQuestionMark,
    advice:
      'This page cannot read the verdict. Reload it, and treat the link with care until then.',
  },
};

/** By cause, where "rescan later" would not help or the cause is jargon. */
const UNSEEN_ADVICE: Partial<Record<string, string>> = {
  download:
    'We do not check what is inside files, so do not take this as a sign of safety. Open it only if you expected it, and ask the sender by another route first.',
  no_dns:
    'This link leads nowhere at the moment. Check it for a typing mistake. Scam sites come and go, so do not take this as a sign of safety, and do not act on the message.',
};

export function wordingOf({
  verdict,
  cause,
}: Pick<Scan, 'verdict'> & Partial<Pick<Scan, 'cause'>>): VerdictWording {
  const wording = WORDINGS[verdict ?? 'unknown'];
  const advice = verdict === 'inconclusive' && cause ? UNSEEN_ADVICE[cause.code] : undefined;
  return advice ? { ...wording, advice } : wording;
}

/** A low score is green only on a page that was seen and not judged malicious. */
export function withinVerdict(tone: Tone, { verdict }: Scan): Tone {
  return tone === 'green' && verdict !== 'clean' && verdict !== 'suspicious' ? 'neutral' : tone;
}
