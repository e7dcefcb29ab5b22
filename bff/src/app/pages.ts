import { readFile } from 'node:fs/promises';
import { send } from '@koa/send';
import type { ShellConfig } from '@phishdown/contract';
import type { Middleware } from 'koa';
import { WIDGET_PATH, type NonceState } from '../platform/http/security-headers';
import { builtFile } from './paths';
import type { Settings } from './settings';

const REMOTE_FILE = /^\/remotes\/(mfe-(?:scanner|threat-feed|reports))(\/.*)$/;
const IS_FILE = /^\/assets\/|^\/[\w-]+\.(?:ico|svg|png|js|json|txt|xml|webmanifest)$/;
const A_YEAR_MS = 365 * 24 * 3600 * 1000;

export function shellConfig(settings: Settings): ShellConfig {
  return {
    apiBase: '',
    remotes: {
      scanner: settings.REMOTE_SCANNER_URL,
      threatFeed: settings.REMOTE_THREAT_FEED_URL,
      reports: settings.REMOTE_REPORTS_URL,
    },
    brandTitle: settings.BRAND_TITLE,
    notice: settings.SITE_NOTICE ?? null,
    links: {
      main: settings.MAIN_URL ?? settings.PUBLIC_URL ?? '/',
      social: settings.SOCIAL_URL ?? null,
      source: settings.SOURCE_URL ?? null,
      bot: settings.BOT_URL ?? null,
      terms: settings.TERMS_URL ?? null,
    },
  };
}

/** Serves the built shell and remotes. Every path that is not a file is the shell's to route. */
export function pages(): Middleware<NonceState> {
  return async (ctx, next) => {
    if (!['GET', 'HEAD'].includes(ctx.method) || /^\/api(?:\/|$)/.test(ctx.path))
      return void (await next());
    const path = ctx.path === '/embed.js' ? '/remotes/mfe-threat-feed/embed.js' : ctx.path;
    const [, remote, file = path] = REMOTE_FILE.exec(path) ?? [];
    if (remote ?? IS_FILE.test(file)) {
      const isHashed = file.startsWith('/assets/');
      if (isHashed) ctx.remove('Cache-Control');
      await send(ctx, file, {
        root: builtFile(remote ?? 'shell'),
        maxage: isHashed ? A_YEAR_MS : 0,
        immutable: isHashed,
      });
      return;
    }
    const isWidget = path === WIDGET_PATH;
    if (isWidget) ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
    const template = isWidget
      ? builtFile('mfe-threat-feed', 'embed.html')
      : builtFile('shell', 'index.html');
    const page = await readFile(template, 'utf8');
    ctx.type = 'html';
    ctx.body = page.replaceAll('__CSP_NONCE__', ctx.state.nonce);
  };
}
