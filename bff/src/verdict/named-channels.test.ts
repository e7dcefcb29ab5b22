import { readPage } from '../capture/page/read-page';
import { channelsNamedIn } from './named-channels';

const TOKEN = `7012345678:AA${'Fake'.repeat(8)}x`;
const ETHER = '0x52908400098527886E0F7030069857D2E4169EE7';
const BITCOIN = '1BvBMSEYstWetqTFn5Au4m4GFg7xJaNVN2';
const SEGWIT = 'bc1qar0srrr7xfkvy5l643lydnw9re59gtzzwf5mdq';

const namedIn = (html, externalScripts = []) =>
  channelsNamedIn({ ...readPage('https://kit.example/', html), externalScripts }).map(
    ({ kind, value }) => `${kind} ${value}`,
  );
const script = (code) => `<script>${code}</script>`;

test.each([
  [script(`send("${TOKEN}")`), 'bot telegram-7012345678'],
  [script(`atob("${btoa(TOKEN)}")`), 'bot telegram-7012345678'],
  [script(TOKEN.replace(/(.{4})(.{20})(.*)/, `"$1" + '$2' + "$3"`)), 'bot telegram-7012345678'],
  [script(`fetch("https://api.telegram.org/bot7012345678:" + key)`), 'bot telegram-7012345678'],
  [
    '<form action="https://discord.com/api/webhooks/112233445566778899/abc"><input name=a></form>',
    'bot discord-112233445566778899',
  ],
  [
    script('"https:\\/\\/hooks.slack.com\\/services\\/T0123456\\/B0ABCDEF\\/x"'),
    'bot slack-b0abcdef',
  ],
  [`<p>Send to ${ETHER}.</p>`, `wallet ${ETHER.toLowerCase()}`],
  [`<a href="bitcoin:${BITCOIN}?amount=1">Pay</a>`, `wallet ${BITCOIN}`],
  [`<p>${SEGWIT.toUpperCase()}</p>`, `wallet ${SEGWIT}`],
  ['<p>Call (800) 555-0100 now</p><a href="tel:+1-800-555-0100">Call</a>', 'phone +18005550100'],
  ['<a href="tel:%2B44%2020%207946%200958">Call</a>', 'phone +442079460958'],
])('finds the channel in a page (%#)', (html, channel) => {
  expect(namedIn(html)).toEqual([channel]);
});

test.each([
  `<p>${BITCOIN.replace('2', '3')}</p>`,
  script(`const none = "0x${'0'.repeat(40)}", hash = "0x${'ab'.repeat(32)}"`),
  script(`const id = "1700000000:${'0a'.repeat(20)}"`),
  '<p>Order 8005550100, placed on 2026-01-31 for 1,299.00</p>',
])('takes nothing else for one (%#)', (html) => {
  expect(namedIn(html)).toEqual([]);
});

test("an external script is read for bots, but a library's contracts are no wallets", () => {
  expect(namedIn('', [`a("${btoa(TOKEN)}", "${ETHER}")`])).toEqual(['bot telegram-7012345678']);
});
