import type { VirusTotalData } from '@phishdown/contract';
import * as z from 'zod';
import { fetchNamedJson, type JsonReply } from '../../platform/egress/request';
import { found, SourceFailure, without } from '../answer';
import { items, text } from '../lenient';
import { bodyOf, meteredRequest } from '../metered-request';
import { pause } from '../quota';
import type { SourceServices } from '../services';
import type { Answer } from '../types';
import type { Step, Ticket, Vendor } from './vendor';

const QUOTA = 'virustotal';
const POLL_MS = 20_000;
const DAY_MS = 24 * 3600_000;
/** An older report is analysed again. */
const CURRENT_MS = DAY_MS;
/** An older report is no use even as a fallback: the name may have changed hands. */
const USABLE_MS = 30 * DAY_MS;
const MAX_ENGINES = 200;
/** The other categories mean that the engine did not look. */
const OPINIONS = ['malicious', 'suspicious', 'harmless', 'undetected'];

const urlId = z.string().regex(/^[\da-f]{64}$/);
const engineSchema = z.object({ engine: text, category: z.enum(OPINIONS), result: text });
const enginesSchema = z
  .record(z.string(), z.looseObject({}).catch({}))
  .transform((byName): unknown =>
    Object.entries(byName).map(([engine, said]) => ({ ...said, engine })),
  )
  .pipe(items(engineSchema, MAX_ENGINES))
  .catch([]);

const reportSchema = z.object({
  data: z.object({
    id: urlId,
    attributes: z.object({
      last_analysis_date: z
        .int()
        .min(0)
        .max(2 ** 33)
        .catch(0),
      last_analysis_results: enginesSchema,
    }),
  }),
});
const acceptedSchema = z.object({ data: z.object({ id: z.string().regex(/^[\w=+/-]{1,300}$/) }) });
const analysisSchema = z.object({
  data: z.object({ attributes: z.object({ status: z.string(), results: enginesSchema }) }),
  meta: z
    .object({ url_info: z.object({ id: urlId }) })
    .nullable()
    .catch(null),
});

export function virusTotal(services: SourceServices): Vendor<VirusTotalData> | null {
  if (!services.virusTotal) return null;
  const { baseUrl, key, allowances } = services.virusTotal;

  const call = (path: string, body?: URLSearchParams): Promise<JsonReply> =>
    meteredRequest(services, { quota: QUOTA, allowances }, async (request) => {
      const headers = { 'x-apikey': key };
      const reply = await fetchNamedJson(`${baseUrl}/api/v3${path}`, { ...request, headers, body });
      // It names no reset time, but its day ends at midnight UTC.
      if (reply.status === 429 && /daily/i.test(JSON.stringify(reply.body ?? '')))
        await pause(services.db, QUOTA, DAY_MS - (Date.now() % DAY_MS));
      return reply;
    });

  const lookUp = async (url: string): Promise<Step<VirusTotalData>> => {
    const reply = await call(`/urls/${idOf(url)}`);
    const known = reply.status === 404 ? null : readUrlReport(baseUrl, bodyOf(reply));
    const ageMs = known?.answer.data ? Date.now() - known.analysedAt : Infinity;
    if (known && ageMs < CURRENT_MS) return { answer: known.answer };
    const earlier = ageMs < USABLE_MS ? known?.answer : undefined;
    return { ticket: { analysisId: null, earlier }, waitMs: 0 };
  };

  const submit = async (
    url: string,
    ticket: Ticket<VirusTotalData>,
  ): Promise<Step<VirusTotalData>> => {
    const { data } = acceptedSchema.parse(
      bodyOf(await call('/urls', new URLSearchParams({ url }))),
    );
    return { ticket: { ...ticket, analysisId: data.id }, waitMs: POLL_MS };
  };

  return async (url, ticket) => {
    if (!ticket) return lookUp(url);
    if (!ticket.analysisId) return submit(url, ticket);
    const reply = await call(`/analyses/${encodeURIComponent(ticket.analysisId)}`);
    if (reply.status === 404) throw new SourceFailure('It has lost its analysis.');
    const answer = readAnalysis(baseUrl, url, bodyOf(reply));
    return answer ? { answer } : { ticket, waitMs: POLL_MS };
  };
}

function idOf(url: string): string {
  return Buffer.from(url).toString('base64url');
}

/** Throws if `body` is no report at all. */
export function readUrlReport(
  baseUrl: string,
  body: unknown,
): { answer: Answer<VirusTotalData>; analysedAt: number } {
  const { id, attributes } = reportSchema.parse(body).data;
  const analysedAt = attributes.last_analysis_date * 1000;
  const answer = summarise(
    attributes.last_analysis_results,
    `${baseUrl}/gui/url/${id}`,
    analysedAt,
  );
  return { answer, analysedAt };
}

/** Null while it is still running. Throws if `body` is no analysis at all. */
export function readAnalysis(
  baseUrl: string,
  url: string,
  body: unknown,
): Answer<VirusTotalData> | null {
  const { data, meta } = analysisSchema.parse(body);
  if (data.attributes.status !== 'completed') return null;
  const permalink = `${baseUrl}/gui/url/${meta?.url_info.id ?? idOf(url)}`;
  return summarise(data.attributes.results, permalink, Date.now());
}

function summarise(
  engines: z.output<typeof engineSchema>[],
  permalink: string,
  analysedAt: number,
): Answer<VirusTotalData> {
  const total = engines.length;
  if (total === 0) return without('not_found', 'No engine has given an opinion.');
  const detectionDetails = engines
    .filter(({ category }) => category === 'malicious')
    .map(({ engine, category, result }) => ({
      engine: engine ?? 'Unnamed',
      result: result ?? category,
    }))
    .sort((a, b) => a.engine.localeCompare(b.engine, 'en'));
  const positives = detectionDetails.length;
  const day = new Date(analysedAt).toISOString().slice(0, 10);
  return found(
    { positives, total, detectionDetails, permalink },
    `${positives} of ${total} engines flagged the address on ${day}.`,
  );
}
