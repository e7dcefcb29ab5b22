// A made-up bank, and the names around it that the watch finds.
import { answer, page, redirect, type Site } from '../site';

export const BANK = { name: 'Larkfield Bank', domain: 'larkfieldbank.example' };

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" width="96" height="96"><rect width="96" height="96" rx="20" fill="#0b5d4b"/>
<path d="M14 58 44 50 30 20l30 24 14-10 12 6-10 6c0 20-20 30-40 22l-18 8z" fill="#f4c542"/></svg>`;

export function bankLogin(action: string): string {
  return page(
    'Sign in | Larkfield Bank',
    `<img class="logo" src="/logo.svg" alt="Larkfield Bank logo" width="72" height="72">
    <h1>Larkfield Bank</h1><p>Sign in to online banking to see your accounts and make payments.</p>
    <form method="post" action="${action}">
      <label for="member">Member number</label><input id="member" name="member">
      <label for="password">Password</label><input id="password" name="password" type="password">
      <button>Sign in</button>
    </form><p><small>© Larkfield Bank. All rights reserved.</small></p>`,
    { tint: '#0b5d4b', head: '<link rel="icon" href="/logo.svg">' },
  );
}

export const PARKED = page(
  'This domain is for sale',
  '<h1>This domain is for sale</h1><p>Buy this domain. It is parked free of charge by its registrar.</p>',
);

const logo = answer(200, { 'content-type': 'image/svg+xml' }, LOGO);

export const BANK_COPIES: Record<string, Site> = {
  'larkfie1dbank.example': {
    routes: { '/logo.svg': logo, '*': bankLogin('https://collect.example/gate.php') },
    registration: { ageDays: 2, registrar: 'Quickname Registrar LLC' },
  },
};

export const BANK_SITES: Record<string, Site> = {
  ...BANK_COPIES,
  [BANK.domain]: { routes: { '/logo.svg': logo, '*': bankLogin('/session') } },
  'larkfeildbank.example': { routes: { '*': PARKED }, registration: { ageDays: 40 } },
  'larkfield-bank.example': { routes: { '*': redirect(`https://${BANK.domain}/`) } },
  'larkfieldbark.example': {
    routes: {
      '*': page(
        'Larkfield Bark, dog grooming',
        `<h1>Larkfield Bark</h1><p>We have washed, clipped and brushed the dogs of Larkfield since 2009. Small dogs
        take an hour, and large ones a morning.</p><p>We are open from Tuesday to Saturday, behind the post office. Ring us to book.</p>`,
        { tint: '#8a4b20' },
      ),
    },
  },
};
