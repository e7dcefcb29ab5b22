// The only module that writes `sign_ins`. A browser holds a cookie, so that no script on the page can read the key.
import type { Database } from '@phishdown/db';
import type { Context } from 'koa';
import { hashAccessKey, newAccessKey } from './access-key';

const COOKIE = 'phishdown_sign_in';
const LASTS_SECONDS = 7 * 86_400;

export async function signIn(db: Database, ctx: Context, key_hash: Buffer): Promise<void> {
  await forgetCookieOf(db, ctx);
  const cookie = newAccessKey();
  const expires_at = new Date(Date.now() + LASTS_SECONDS * 1000);
  await db('sign_ins').insert({ cookie_hash: hashAccessKey(cookie), key_hash, expires_at });
  setCookie(ctx, cookie, LASTS_SECONDS);
}

export async function signOut(db: Database, ctx: Context): Promise<void> {
  await forgetCookieOf(db, ctx);
  setCookie(ctx, '', 0);
}

/** The hash of the key that this browser signed in with. */
export async function signedInKeyHash(db: Database, ctx: Context): Promise<Buffer | undefined> {
  const cookie = ctx.cookies.get(COOKIE);
  if (!cookie) return undefined;
  const row = await db('sign_ins')
    .where({ cookie_hash: hashAccessKey(cookie) })
    .where('expires_at', '>', db.fn.now())
    .first('key_hash');
  return row?.key_hash;
}

export async function forgetPastSignIns(db: Database): Promise<void> {
  await db('sign_ins').where('expires_at', '<', db.fn.now()).delete();
}

async function forgetCookieOf(db: Database, ctx: Context): Promise<void> {
  const cookie = ctx.cookies.get(COOKIE);
  if (cookie)
    await db('sign_ins')
      .where({ cookie_hash: hashAccessKey(cookie) })
      .delete();
}

/** Koa refuses to set a secure cookie behind a proxy that it does not trust, though the page is on HTTPS. */
function setCookie(ctx: Context, value: string, seconds: number): void {
  const secure = ctx.secure || ctx.get('Origin').startsWith('https:') ? '; Secure' : '';
  ctx.set(
    'Set-Cookie',
    `${COOKIE}=${value}; Max-Age=${seconds}; Path=/; HttpOnly; SameSite=Strict${secure}`,
  );
}
