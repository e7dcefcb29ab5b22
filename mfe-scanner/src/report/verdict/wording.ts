import { PRIVATE_GATE, type Scan } from '@phishdown/contract';
import { VERDICT_LOOKS, type Tone } from '@phishdown/sdk';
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
    ...VERDICT_LOOKS.malicious,
    Icon: ShieldX,
    advice:
      'Do not open this link. If you already entered something there, change that password, call your bank about a card, or move your funds to a new wallet.',
  },
  suspicious: {
    ...VERDICT_LOOKS.suspicious,
    Icon: ShieldAlert,
    advice:
      'Do not enter passwords or payment details here. If the link claims to be from a company you use, type that company’s address yourself.',
  },
  inconclusive: {
    ...VERDICT_LOOKS.inconclusive,
    Icon: ShieldQuestionMark,
    advice:
      'We did not see the real page, so do not take this as a sign of safety. Rescan later, or ask the sender by another route.',
  },
  clean: {
    ...VERDICT_LOOKS.clean,
    Icon: ShieldCheck,
    advice:
      'No scan is a guarantee. If you did not expect this link, check that the domain is the one you know before you sign in or pay.',
  },
  unknown: {
    ...VERDICT_LOOKS.unknown,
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
  gate: 'The page wants something done before it shows itself, and we did not get past that. Scams hide this way, so do not take this as a sign of safety. Ask the sender by another route before you open it.',
  [PRIVATE_GATE]:
    'We stopped before the real page, so do not take this as a sign of safety. Let the scanner go on, below, or ask the sender by another route.',
  placeholder:
    'Only a stand-in page is there at the moment. A scam may have been removed, may not have started yet, or may be hiding from us. Do not take this as a sign of safety, and do not act on the message.',
  opens_app:
    'This link opens an app, such as your phone or a chat, and we cannot check what happens there. Do not call, reply, pay or install anything until you have asked the sender by another route.',
  unsafe_port:
    'Browsers refuse to open this kind of address, so a rescan will not help. An honest sender has no reason to use one. Do not try to open it in another program.',
  partly_read:
    'We could read only part of this page, and a scam may hide in the rest. Do not take this as a sign of safety, and do not enter passwords or payment details there.',
  qr_code:
    'The page is only a QR code, which scams use to get you onto your phone. Do not point your camera at it. See below what it holds, and scan its link here first.',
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

/** A page that was not seen scores low for want of evidence, which does not make it a low threat. */
export function levelOf({ verdict, threatLevel }: Scan): NonNullable<Scan['threatLevel']> {
  return verdict === 'inconclusive' && threatLevel === 'low'
    ? 'unknown'
    : (threatLevel ?? 'unknown');
}
