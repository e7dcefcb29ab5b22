import { answer, type Site } from '../../site';
import type { Picture } from './logos';

/** `stock` stands for a public template, with its own colours and its own credit line. */
export type Template = 'stock' | 'bar' | 'split' | 'card';

export interface Login {
  template: Template;
  tint: string;
  title: string;
  heading: string;
  footer?: string;
  logo?: Picture;
  alt?: string;
  icon?: Picture;
  fields?: string;
  /** Markup above the form, and below it. */
  above?: string;
  below?: string;
  /** More pictures, by path. */
  pictures?: Record<string, Picture>;
}

export const STOCK_NAME = 'Dashkit Pro';
export const USER_FIELD = '<label>User name<input name="username"></label>';
export const LOGIN_FIELDS = `${USER_FIELD}<label>Password<input name="password" type="password"></label><button>Sign in</button>`;

const BASE = `*{box-sizing:border-box}body{margin:0;font:16px/1.5 sans-serif;color:#222}h1{font-size:24px}
label{display:block;margin:12px 0}input{display:block;width:100%;padding:10px;border:1px solid #999}
button{padding:12px 28px;border:0;color:#fff;background:var(--tint)}img{max-width:100%}footer{font-size:13px;margin-top:20px}`;
const LAYOUTS: Record<Template, string> = {
  stock: `body{background:#2f3b52}.page{max-width:460px;margin:70px auto;padding:32px;background:#fff;border-radius:6px}
    header{text-align:center}button{width:100%;background:#3b82f6}`,
  bar: `body{background:#eef1f4}header{padding:16px 40px;background:#fff;border-bottom:14px solid var(--tint)}
    main{max-width:520px;margin:50px 8%;padding:28px;background:#fff}footer{padding:40px;color:#fff;background:var(--tint)}`,
  split: `.page{max-width:520px;padding:60px 44px;min-height:100vh;margin-left:auto;background:#fff}
    body{background:linear-gradient(140deg,var(--tint),#111)}`,
  card: `body{background:#fafafa}.page{max-width:480px;margin:40px auto}header{text-align:center;padding:20px}
    main{padding:28px;border:1px solid #ccc;border-top:6px solid var(--tint);background:#fff}`,
};

export function loginPage(login: Login): string {
  const { template, tint, title, heading, logo, icon, alt = '', footer = '' } = login;
  const { fields = LOGIN_FIELDS, above = '', below = '' } = login;
  const isStock = template === 'stock';
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>
<meta name="viewport" content="width=device-width,initial-scale=1">${icon ? '<link rel="icon" href="/i">' : ''}
${isStock ? `<meta name="application-name" content="${STOCK_NAME}">` : ''}
<style>:root{--tint:${tint}}${BASE}${LAYOUTS[template]}</style></head><body><div class="page">
<header>${logo ? `<img src="/a" alt="${alt}">` : ''}</header>
<main><h1>${heading}</h1>${above}<form method="post" action="/session">${fields}</form>${below}</main>
<footer>${footer}${isStock ? ` Theme © ${STOCK_NAME}.` : ''}</footer></div></body></html>`;
}

export function siteOf(html: string, { logo, icon, pictures }: Partial<Login>): Site {
  const files = Object.entries({ '/a': logo, '/i': icon, ...pictures }).flatMap(([path, file]) =>
    file ? [[path, answer(200, { 'content-type': file.type }, file.bytes)] as const] : [],
  );
  return {
    routes: { ...Object.fromEntries(files), '/favicon.ico': answer(404, {}, ''), '*': html },
  };
}

/** The links and the small print of a whole site. */
export function wholeSite(paragraphs: number): string {
  const links = 'about news jobs contact prices places terms privacy questions press'
    .split(' ')
    .map((name) => `<a href="/${name}">${name}</a>`);
  const text =
    '<p>Our offices are open from nine to five on weekdays, and until noon on Saturdays. We answer letters within three working days, and our prices are reviewed each spring. Larger print is available on request.</p>';
  return `<nav>${links.join(' ')}</nav>${text.repeat(paragraphs)}`;
}
