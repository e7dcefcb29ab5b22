import { randomBytes } from 'node:crypto';
import type { Middleware } from 'koa';
import helmet from 'koa-helmet';

/** The only page that other sites may frame. */
export const WIDGET_PATH = '/embed';

export interface NonceState {
  /** Lets this one response's page add style elements. */
  nonce: string;
}

/** Remotes are loaded from `remoteOrigins`, and a fallback screenshot from `urlscanOrigin`. */
export function securityHeaders(
  remoteOrigins: string[],
  urlscanOrigin: string,
): Middleware<NonceState> {
  const ours = ["'self'", ...remoteOrigins].join(' ');
  const usual = helmet({
    contentSecurityPolicy: false,
    // Whether a host and its siblings are https-only is for whoever ends TLS to say.
    strictTransportSecurity: false,
    xFrameOptions: false,
  });
  return async (ctx, next) => {
    ctx.state.nonce = randomBytes(16).toString('base64');
    const mayBeFramed = ctx.path === WIDGET_PATH;
    if (!mayBeFramed) ctx.set('X-Frame-Options', 'DENY');
    ctx.set(
      'Content-Security-Policy',
      [
        `default-src ${ours}`,
        `style-src ${ours} 'nonce-${ctx.state.nonce}'`,
        `img-src ${ours} data: blob: ${urlscanOrigin}`,
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        ...(mayBeFramed ? [] : ["frame-ancestors 'none'"]),
      ].join('; '),
    );
    await usual(ctx, next);
  };
}
