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

export function wordingOf(scan: Pick<Scan, 'verdict'>): VerdictWording {
  return WORDINGS[scan.verdict ?? 'unknown'];
}

/** A low score is green only on a page that was seen and not judged malicious. */
export function withinVerdict(tone: Tone, { verdict }: Scan): Tone {
  return tone === 'green' && verdict !== 'clean' && verdict !== 'suspicious' ? 'neutral' : tone;
}
