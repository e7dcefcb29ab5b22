import * as z from 'zod';
import { fetchNamedJson, type JsonReply } from '../../platform/egress/request';
import { found, without } from '../answer';
import { items, text } from '../lenient';
import { bodyOf, meteredRequest, Refusal } from '../metered-request';
import type { SourceServices } from '../services';
import type { Answer, UrlscanReport } from '../types';
import type { Step, Vendor } from './vendor';

const FIRST_POLL_MS = 10_000;
const POLL_MS = 2000;
const MAX_RESULT_BYTES = 20 * 1024 * 1024;
const RESULT_ALLOWANCES = [{ requests: 120, seconds: 60 }];

const acceptedSchema = z.object({ uuid: z.guid() });
const errorSchema = z.object({ message: text }).catch({ message: null });
const resultSchema = z.object({
  task: z.object({ uuid: z.guid() }),
  page: z.object({ ip: text, status: text }).catch({ ip: null, status: null }),
  verdicts: z
    .object({
      overall: z.object({
        malicious: z.boolean().catch(false),
        brands: items(text, 5),
        categories: items(text, 5),
      }),
    })
    .catch({ overall: { malicious: false, brands: [], categories: [] } }),
});

export function urlscan(services: SourceServices): Vendor<UrlscanReport> | null {
  if (!services.urlscan) return null;
  const { baseUrl, key, allowances, visibility } = services.urlscan;

  const submit = async (url: string): Promise<Step<UrlscanReport>> => {
    const reply = await meteredRequest(services, { quota: 'urlscan:scan', allowances }, (request) =>
      fetchNamedJson(`${baseUrl}/api/v1/scan/`, {
        ...request,
        headers: { 'api-key': key, 'content-type': 'application/json' },
        body: JSON.stringify({ url, visibility }),
      }),
    );
    if (reply.status === 400) return { answer: readRefusal(reply) };
    const { uuid } = acceptedSchema.parse(bodyOf(reply));
    return { ticket: { analysisId: uuid }, waitMs: FIRST_POLL_MS };
  };

  const poll = async (analysisId: string): Promise<Step<UrlscanReport>> => {
    const meter = { quota: 'urlscan:result', allowances: RESULT_ALLOWANCES };
    const reply = await meteredRequest(services, meter, (request) =>
      fetchNamedJson(`${baseUrl}/api/v1/result/${analysisId}/`, {
        ...request,
        headers: { 'api-key': key },
        maxBytes: MAX_RESULT_BYTES,
      }),
    );
    if (reply.status === 410 || /no such scan/i.test(messageOf(reply)))
      throw new Refusal('It has deleted its scan.');
    if (reply.status === 404) return { ticket: { analysisId }, waitMs: POLL_MS };
    return { answer: readUrlscanResult(baseUrl, bodyOf(reply)) };
  };

  return (url, ticket) => (ticket?.analysisId ? poll(ticket.analysisId) : submit(url));
}

function messageOf({ body }: JsonReply): string {
  return errorSchema.parse(body).message ?? '';
}

/** Its own words are not passed on: those about a malformed key could quote the key. */
function readRefusal(reply: JsonReply): Answer<never> {
  const message = messageOf(reply);
  if (/DNS error/i.test(message)) return without('not_found', 'It could not resolve the name.');
  if (/scan prevented/i.test(message)) return without('skipped', 'It does not scan this site.');
  throw new Refusal(
    `It refused ${/api.?key/i.test(message) ? 'our key' : 'the address'} (HTTP 400).`,
  );
}

/** Throws if `body` is no result at all. The link is built here, never taken from the reply. */
export function readUrlscanResult(baseUrl: string, body: unknown): Answer<UrlscanReport> {
  const { task, page, verdicts } = resultSchema.parse(body);
  const { malicious, brands, categories } = verdicts.overall;
  // A page that did not load still gets a result, with a score of 0.
  if (!malicious && !page.ip && !page.status)
    return without('not_found', 'It could not load the page.');
  const reportUrl = `${baseUrl}/result/${task.uuid}/`;
  return found(
    { id: task.uuid, reportUrl, isMalicious: malicious, brands, categories },
    malicious ? 'It calls the page malicious.' : 'It does not flag the page.',
  );
}
