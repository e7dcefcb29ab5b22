import { maskKitTokens } from './kit-tokens';

const SECRET = 'FakeFakeFakeFakeFakeFakeFakeFake_00';
const escaped = (text) => Buffer.from(text).toString('hex').replace(/../g, '\\x$&');

test.each([
  [`bot1234567890:${SECRET}/send`, 'bot1234567890:***/send'],
  [`token = "1234567890%3A${SECRET}"`, 'token = "1234567890%3A***"'],
  [
    `discord.com\\/api\\/webhooks\\/123456789\\/${SECRET}`,
    'discord.com\\/api\\/webhooks\\/123456789\\/***',
  ],
  [`hooks.slack.com/services/T000/B000/${SECRET}`, 'hooks.slack.com/services/T000/B000/***'],
  [`atob('${btoa(`1234567890:${SECRET}`)}')`, `atob('${btoa('1234567890:***')}')`],
  [
    btoa(`${'<p>x</p>'.repeat(99)}bot1234567890:${SECRET}`),
    btoa(`${'<p>x</p>'.repeat(99)}bot1234567890:***`),
  ],
  [
    `t = "12345" + '67890:${SECRET.slice(0, 31)}' +\n "${SECRET.slice(31)}";`,
    't = "1234567890:***";',
  ],
  [`id + ":AA${SECRET.slice(2)}/send"`, 'id + ":***/send"'],
  [`"1234567890:AA${SECRET.slice(2, 20)}…"`, '"1234567890:***…"'],
  [btoa(`1234567890:${SECRET}`).replace(/(.{30})(.*)/, '"$1"+"$2"'), `"${btoa('1234567890:***')}"`],
  [escaped(`1234567890:${SECRET}`), escaped('1234567890:***')],
  [`key = 'AA${SECRET.slice(2)}'`, "key = '***'"],
])('masks a token (%#)', (text, masked) => {
  expect(maskKitTokens(text)).toBe(masked);
});

test.each(['at 12:30:00', `'a' + "b"`, `sha256-${btoa('x'.repeat(32))}`, 'f'.repeat(64)])(
  'leaves %s alone',
  (text) => {
    expect(maskKitTokens(text)).toBe(text);
  },
);
