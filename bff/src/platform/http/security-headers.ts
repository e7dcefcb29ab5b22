import { randomBytes } from 'node:crypto';
import type { Context, Middleware } from 'koa';
import helmet from 'koa-helmet';

export interface PageNeeds {
  /** Where remotes are loaded from. */
  origins?: string[];
  /** Where a fallback screenshot is. */
  imageOrigin?: string;
  mayBeFramed?: boolean;
}

/** An answer may load nothing, and be neither framed nor cached, unless its route says otherwise. */
export function securityHeaders(): Middleware {
  const usual = helmet({
    contentSecurityPolicy: false,
    // Whether a host and its siblings are https-only is for whoever ends TLS to say.
    strictTransportSecurity: false,
    xFrameOptions: { action: 'deny' },
  });
  return (ctx, next) => {
    ctx.set('Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'");
    ctx.set('Cache-Control', 'no-store');
    return usual(ctx, next) as Promise<void>;
  };
}

/** Gives this answer the policy of a page, and returns `html` with the nonce that lets it add styles. */
export function allowPage(
  ctx: Context,
  html: string,
  { origins = [], imageOrigin = '', mayBeFramed }: PageNeeds,
): string {
  const nonce = randomBytes(16).toString('base64');
  const ours = ["'self'", ...origins].join(' ');
  const policy = [
    `default-src ${ours}`,
    `style-src ${ours} 'nonce-${nonce}'`,
    `img-src ${ours} data: blob: ${imageOrigin}`.trim(),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(mayBeFramed ? [] : ["frame-ancestors 'none'"]),
  ];
  ctx.set('Content-Security-Policy', policy.join('; '));
  if (mayBeFramed) {
    ctx.remove('X-Frame-Options');
    ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
  }
  ctx.type = 'html';
  return html.replaceAll('__CSP_NONCE__', nonce);
}
