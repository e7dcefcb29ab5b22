export const SCAM_KINDS = [
  'password_phishing',
  'payment_phishing',
  'identity_theft',
  'recovery_phrase_theft',
  'wallet_drainer',
  'support_scam',
  'fake_update',
  'fake_captcha',
  'form_builder_scam',
  'pushed_program',
] as const;
export type ScamKind = (typeof SCAM_KINDS)[number];

const SCAM_NAMES: Record<ScamKind, string> = {
  password_phishing: 'password phishing',
  payment_phishing: 'card or payment phishing',
  identity_theft: 'identity theft',
  recovery_phrase_theft: 'recovery-phrase theft',
  wallet_drainer: 'crypto wallet drainer',
  support_scam: 'tech support scam',
  fake_update: 'fake software update',
  fake_captcha: 'fake CAPTCHA',
  form_builder_scam: 'scam on a form builder',
  pushed_program: 'unwanted program download',
};

/** Such as "Fake CAPTCHA", or "Possible fake CAPTCHA" when the verdict is in doubt. */
export function scamNameOf(kind: ScamKind, isInDoubt: boolean): string {
  const name = SCAM_NAMES[kind];
  return isInDoubt ? `Possible ${name}` : name.charAt(0).toUpperCase() + name.slice(1);
}

/** What a page wants a visitor to hand over or to do. The most urgent to undo come first. */
export const SCAM_ASKS = [
  'recovery_phrase',
  'wallet_connection',
  'pasted_command',
  'phone_call',
  'download',
  'card',
  'password',
  'one_time_code',
  'identity',
  'form_answers',
] as const;
export type ScamAsk = (typeof SCAM_ASKS)[number];
