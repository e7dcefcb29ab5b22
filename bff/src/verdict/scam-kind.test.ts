import { scamOf } from './scam-kind';

const found = (...ids) => ids.map((id) => ({ id }));

test.each([
  [['brand-impersonation', 'password-form'], 'password_phishing', ['password']],
  [['one-time-code-form'], 'password_phishing', ['one_time_code']],
  [['identity-form', 'password-form'], 'password_phishing', ['password', 'identity']],
  [['password-form', 'card-form'], 'payment_phishing', ['card', 'password']],
  [['identity-form'], 'identity_theft', ['identity']],
  [
    ['wallet-repair-lure', 'seed-phrase-form'],
    'recovery_phrase_theft',
    ['recovery_phrase', 'wallet_connection'],
  ],
  [['giveaway-lure', 'drainer-script'], 'wallet_drainer', ['wallet_connection']],
  [['password-form', 'support-scam'], 'support_scam', ['phone_call', 'password']],
  [['program-pushed', 'fake-update'], 'fake_update', ['download']],
  [['fake-captcha'], 'fake_captcha', ['pasted_command']],
  [['secret-on-form-service'], 'form_builder_scam', ['form_answers']],
  [['account-pretext', 'program-pushed'], 'pushed_program', ['download', 'password']],
  [['on-phishing-list', 'known-kit'], null, []],
])('%j is %s', (ids, scamKind, scamAsks) => {
  expect(scamOf('malicious', found(...ids))).toEqual({ scamKind, scamAsks });
});

test.each([
  ['suspicious', 'password_phishing', ['password']],
  ['clean', null, []],
  ['inconclusive', null, []],
  [null, null, []],
])('a login form under the verdict %s is %s', (verdict, scamKind, scamAsks) => {
  expect(scamOf(verdict, found('password-form'))).toEqual({ scamKind, scamAsks });
});
