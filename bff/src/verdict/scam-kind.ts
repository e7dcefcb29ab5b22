import {
  SCAM_ASKS,
  type Finding,
  type ScamAsk,
  type ScamKind,
  type Verdict,
} from '@phishdown/contract';

type Sign = [kind: ScamKind, ask: ScamAsk, findingIds: string[]];

/** The first row that matches names the scam, so a scam's own trick comes before the fields that any page may have. */
const SIGNS: Sign[] = [
  ['fake_captcha', 'pasted_command', ['fake-captcha']],
  ['support_scam', 'phone_call', ['support-scam']],
  ['fake_update', 'download', ['fake-update']],
  ['recovery_phrase_theft', 'recovery_phrase', ['seed-phrase-form']],
  [
    'wallet_drainer',
    'wallet_connection',
    ['drainer-script', 'giveaway-lure', 'wallet-repair-lure'],
  ],
  [
    'form_builder_scam',
    'form_answers',
    ['secret-on-form-service', 'account-chore-on-form-service'],
  ],
  ['payment_phishing', 'card', ['card-form']],
  ['password_phishing', 'password', ['password-form', 'login-in-picture']],
  ['password_phishing', 'one_time_code', ['one-time-code-form']],
  ['identity_theft', 'identity', ['identity-form']],
  ['pushed_program', 'download', ['program-pushed', 'program-linked']],
  // These pages ask for nothing themselves, and send the visitor on to a login.
  [
    'password_phishing',
    'password',
    ['account-pretext', 'brand-notice-on-free-host', 'brand-on-documentation-host'],
  ],
];

export interface Scam {
  scamKind: ScamKind | null;
  scamAsks: ScamAsk[];
}

/** Honest pages ask for passwords and cards too, so only a verdict against the page makes a scam of that. */
export function scamOf(verdict: Verdict | null, findings: Pick<Finding, 'id'>[]): Scam {
  const isAccused = verdict === 'malicious' || verdict === 'suspicious';
  const signs = isAccused
    ? SIGNS.filter(([, , ids]) => findings.some(({ id }) => ids.includes(id)))
    : [];
  return {
    scamKind: signs[0]?.[0] ?? null,
    scamAsks: SCAM_ASKS.filter((ask) => signs.some(([, asked]) => asked === ask)),
  };
}
