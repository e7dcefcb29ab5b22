import { scamNameOf, type ScamAsk, type ScamKind, type Scan } from '@phishdown/contract';

/** What to do now: `sure` for a malicious page, and `unsure` for one that may yet be honest. */
const ADVICE: Record<ScamKind, { sure: string; unsure: string }> = {
  password_phishing: {
    sure: 'Do not sign in on this page. To check your account, use the company’s app or type its address yourself.',
    unsure:
      'To be safe, do not sign in on this page. Use the company’s app or type its address yourself.',
  },
  payment_phishing: {
    sure: 'Do not pay or enter card details, however small the fee. If you think you owe something, check in the company’s app or type its address yourself.',
    unsure:
      'To be safe, do not pay here until you have checked with the company, through its app or an address that you type yourself.',
  },
  identity_theft: {
    sure: 'Do not give this page your personal details or pictures of your documents. Ask the organisation on a number that you already know.',
    unsure:
      'To be safe, give no personal details until you have asked the organisation on a number that you already know.',
  },
  recovery_phrase_theft: {
    sure: 'Never type your wallet’s recovery phrase into a website. Whoever has those words can take everything in the wallet.',
    unsure:
      'Even so, never type your wallet’s recovery phrase into a website. Whoever has those words can take everything in the wallet.',
  },
  wallet_drainer: {
    sure: 'Do not connect your wallet, and do not sign or approve anything. One signature can be enough to empty it.',
    unsure:
      'To be safe, do not connect your wallet until you have found this offer on the project’s own site.',
  },
  support_scam: {
    sure: 'Do not call the number. The warning is fake: a web page cannot check your device for viruses. Close the tab, or restart the browser if it will not close.',
    unsure: 'To be safe, do not call the number. A web page cannot check your device for viruses.',
  },
  fake_update: {
    sure: 'Do not download or open this “update”. Real updates come from the program’s own settings or from your app store.',
    unsure:
      'To be safe, do not install this update. Look for one in the program’s own settings or in your app store.',
  },
  fake_captcha: {
    sure: 'Do not press the keys that it shows, and do not paste anything. A real “I am not a robot” check never asks you to run a command.',
    unsure:
      'To be safe, do not paste or run anything. A real “I am not a robot” check never asks for that.',
  },
  form_builder_scam: {
    sure: 'Do not fill in this form. Anyone can make a form on this service, and your answers go to whoever made it.',
    unsure:
      'To be safe, ask the sender by another route before you fill in this form. Anyone can make one, and your answers go to whoever did.',
  },
  pushed_program: {
    sure: 'Do not open the file that this link downloads. If it is on your device already, delete it unopened.',
    unsure:
      'To be safe, do not open the file unless you asked for it. Get programs from their maker’s site or your app store.',
  },
};

export interface Remedy {
  /** Follows "If you already". */
  deed: string;
  steps: string[];
}

const DISCONNECT =
  'Disconnect the device from the internet, and run a full virus scan or have someone you trust check it.';
const CHANGE_PASSWORDS =
  'On another device, change your passwords and sign out everywhere. Start with your e-mail and your bank.';
const TELL_WORK = 'If it is a work device, tell your IT team now.';

const REMEDIES: Record<ScamAsk, Remedy> = {
  password: {
    deed: 'typed a password',
    steps: [
      'Change it now on the real site, and anywhere else you use it.',
      'In the account’s settings, sign out of all devices and turn on two-step verification.',
      'If it is a work or bank account, tell your IT team or your bank.',
    ],
  },
  one_time_code: {
    deed: 'typed a one-time code',
    steps: [
      'Someone may be in your account. On the real site, change your password and sign out of all devices.',
      'Remove any device, phone number or e-mail address there that is not yours.',
      'If the code came from your bank, call the number on your card now.',
    ],
  },
  card: {
    deed: 'typed card details',
    steps: [
      'Freeze the card in your bank’s app, or call the number on the card, and ask for a new one.',
      'Tell the bank about any payment that you do not recognise.',
      'If “your bank” calls and asks for a code or a transfer, hang up.',
    ],
  },
  identity: {
    deed: 'gave an ID or account number',
    steps: [
      'Tell your bank, and whoever issued the number or document.',
      'Watch for accounts or loans in your name, and freeze your credit if your country allows it.',
      'Distrust callers who know these details. It does not prove who they are.',
    ],
  },
  recovery_phrase: {
    deed: 'typed your recovery phrase',
    steps: [
      'Make a new wallet with a new phrase, and move everything to it now. Changing the password does not help.',
      'Never use the old wallet again.',
      'Do not pay anyone who offers to get lost funds back. That is a second scam.',
    ],
  },
  wallet_connection: {
    deed: 'connected a wallet',
    steps: [
      'Disconnect the site in your wallet. If you signed and approved nothing, it cannot move your funds.',
      'If you did sign or approve something, move your funds to a new wallet now, and revoke the site’s approvals.',
      'Do not pay anyone who offers to get lost funds back. That is a second scam.',
    ],
  },
  phone_call: {
    deed: 'called the number or let someone in',
    steps: [
      'Hang up, and do not answer if they call back. If you paid or showed them your bank account, call your bank now.',
      'If they controlled your device, disconnect it from the internet, remove the program they had you install, and run a full virus scan.',
      CHANGE_PASSWORDS,
    ],
  },
  pasted_command: {
    deed: 'ran the pasted command',
    steps: [DISCONNECT, CHANGE_PASSWORDS, TELL_WORK],
  },
  download: {
    deed: 'opened the download',
    steps: [DISCONNECT, CHANGE_PASSWORDS, TELL_WORK],
  },
  form_answers: {
    deed: 'sent the form',
    steps: [
      'Assume that a stranger has your answers. Change any password that you gave, wherever you use it.',
      'If you gave card or bank details, call the number on your card.',
      'Distrust calls and messages that quote your answers.',
    ],
  },
};

export interface ScamAdvice {
  name: string;
  advice: string;
  remedies: Remedy[];
  isInDoubt: boolean;
}

/** Null if the scan names no kind of scam, or one that only a newer release knows. */
export function scamAdviceOf({ verdict, scamKind, scamAsks }: Scan): ScamAdvice | null {
  if (!scamKind || scamKind === 'unknown') return null;
  const isInDoubt = verdict !== 'malicious';
  const { sure, unsure } = ADVICE[scamKind];
  return {
    name: scamNameOf(scamKind, isInDoubt),
    advice: isInDoubt ? `This page may be honest, but we cannot be sure. ${unsure}` : sure,
    remedies: scamAsks.flatMap((ask) => (ask === 'unknown' ? [] : REMEDIES[ask])),
    isInDoubt,
  };
}
