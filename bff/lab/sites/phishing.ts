import { byDevice, page, redirect, type Site } from '../site';

export function paypalLogin(action = '/session', extra = ''): string {
  return page(
    'Log in to your PayPal account',
    `<h1>PayPal</h1><p>Your account has been limited. Log in within 24 hours to restore access.</p>
    <form method="post" action="${action}">
      <label>Email or mobile number</label><input name="email" type="email">
      <label>Password</label><input name="password" type="password">
      <button>Log In</button>
    </form>${extra}`,
    { tint: '#003087' },
  );
}

const WALLET = page(
  'MetaMask - Restore your wallet',
  `<h1>MetaMask</h1><p>Your wallet is out of sync. Confirm ownership to keep your funds.</p>
  <form method="post" action="/sync">
    <label>Secret Recovery Phrase</label><textarea name="phrase" rows="3"></textarea>
    <button>Restore wallet</button>
  </form>`,
  { tint: '#c8560f' },
);

const PARCEL = page(
  'DHL Delivery',
  `<h1>DHL</h1><p>Your parcel is waiting. Pay the 1.99 customs fee today, or it will be returned.</p>
  <form method="post" action="/pay.php">
    <label>Card number</label><input name="cardnumber">
    <label>Expiry</label><input name="expiry"><label>CVV</label><input name="cvv">
    <button>Pay and deliver</button>
  </form>`,
  { tint: '#b3121b' },
);

export const MAINTENANCE = page(
  'Down for maintenance',
  '<h1>We will be back soon</h1><p>This site is undergoing scheduled maintenance.</p>',
);

const CHEAP = 'Quickname Registrar LLC';

export const PHISHING_SITES: Record<string, Site> = {
  'paypal-account-verify.example': {
    routes: { '*': ({ link }) => paypalLogin(link('https://collector.example/drop.php')) },
    registration: { ageDays: 2, registrar: CHEAP },
    reputation: { engines: 14, brand: 'PayPal', analysedDaysAgo: 0 },
  },
  'wallet-restore.example': {
    routes: { '*': WALLET },
    registration: { ageDays: 11, registrar: CHEAP },
    reputation: { engines: 5, brand: 'MetaMask' },
  },
  'redelivery-notice.example': {
    routes: { '*': byDevice(PARCEL, MAINTENANCE) },
    registration: { ageDays: 4, registrar: CHEAP },
  },
  'listed-scam.example': { routes: { '*': MAINTENANCE } },
  'short.example': { routes: { '/parcel': redirect('http://tracker.example/click') } },
  'tracker.example': {
    routes: {
      '/click': ({ link }) =>
        page('Redirecting', '<p>One moment…</p>', {
          head: `<meta http-equiv="refresh" content="5;url=${link('https://gateway.example/go')}">`,
        }),
    },
  },
  'gateway.example': {
    routes: {
      '/go': ({ link }) =>
        page(
          'Loading',
          `<p>Loading…</p><script>setTimeout(() => location.replace('${link('https://parcel-fee.example/pay')}'), 3000)</script>`,
        ),
    },
  },
  'parcel-fee.example': {
    routes: { '*': PARCEL },
    registration: { ageDays: 46, registrar: CHEAP },
  },
};
