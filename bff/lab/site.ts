import type { IncomingMessage, ServerResponse } from 'node:http';
import type { CertificateKind } from './certificates';

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** Turns `http://name.example/path` into that site's address in this lab, port included. */
  link: (url: string) => string;
}

/** Answers by itself, or returns the HTML to answer with. */
export type Handler = (exchange: Exchange) => string | void;

export interface Site {
  /** By path; `*` takes every other path. */
  routes: Record<string, Handler | string>;
  certificate?: CertificateKind;
  /** What DNS says at each look-up, if not the lab's own address. */
  address?(): string;
  /** What the registry says of this name. Null if it has no record; by default it is years old. */
  registration?: {
    ageDays: number;
    registrar?: string;
    abuseEmail?: string;
    statuses?: string[];
  } | null;
  /** What the vendors find here. With `analysedDaysAgo`, VirusTotal has a report already. */
  reputation?: { engines: number; brand?: string; analysedDaysAgo?: number };
}

export function redirect(to: string): Handler {
  return ({ response, link }) => void response.writeHead(302, { location: link(to) }).end();
}

export function byDevice(phone: Handler | string, desktop: Handler | string): Handler {
  return (exchange) => {
    const route = exchange.request.headers['user-agent']?.includes('Mobile') ? phone : desktop;
    return typeof route === 'string' ? route : route(exchange);
  };
}

export function answer(
  status: number,
  headers: Record<string, string>,
  body: string | Buffer,
): Handler {
  return ({ response }) => void response.writeHead(status, headers).end(body);
}

const STYLE = `body{margin:0;font:17px/1.55 system-ui,sans-serif;background:#f4f5f7;color:#1d2330}
main{box-sizing:border-box;max-width:min(560px,92vw);margin:9vh auto;padding:36px;background:#fff;border-radius:14px;box-shadow:0 4px 24px #0002}
h1{margin-top:0;color:var(--tint)}label{display:block;margin:14px 0 4px}
input,textarea{box-sizing:border-box;width:100%;padding:12px;font:inherit;border:1px solid #aab;border-radius:8px}
button{margin-top:20px;width:100%;padding:13px;font:inherit;color:#fff;background:var(--tint);border:0;border-radius:24px}`;

export function page(title: string, body: string, { head = '', tint = '#35566f' } = {}): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>
<meta name="viewport" content="width=device-width,initial-scale=1">${head}
<style>:root{--tint:${tint}}${STYLE}</style></head><body><main>${body}</main></body></html>`;
}
