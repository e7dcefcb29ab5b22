import type { Context } from 'koa';
import { creditsOf } from '../../access/credits';
import { memberOf } from '../../access/member';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { maskedDom, readScreenshot, sendAsText } from '../../scans/captured';
import type { Locations } from '../../scans/location';
import type { StoredScan } from '../../scans/record/documents';
import { personOf, type ScanAllowances } from '../../scans/requester';
import type { ScanRecords } from '../../scans/services';
import { submitScan } from '../../scans/submit';
import { searchScans } from '../../search/results';
import { searcherOf } from '../../search/routes';
import type { Searches } from '../../search/searches';
import { bodyByHash } from './body-by-hash';
import { countriesOf, countryOf, notesOn, orderOf, USER_AGENT_GROUPS } from './choices';
import { cursorOf, presentHits } from './hits';
import { linksOf } from './links';
import { openByUuid, requireEnded } from './open-by-uuid';
import { creditHeaders, presentQuotas } from './quotas';
import { presentResult } from './result';

export interface UrlscanOptions {
  searches: Searches;
  allowances: ScanAllowances;
  locations: Locations;
  /** Without it, links lead to the address that the client called. */
  siteUrl: string | undefined;
}

type UrlscanRoute = RoutesUnder<`/${'api/v1' | 'screenshots' | 'dom' | 'responses' | 'result'}/`>;

export function urlscanHandlers(
  records: ScanRecords,
  { searches, allowances, locations, siteUrl }: UrlscanOptions,
): Handlers<UrlscanRoute> {
  const { db } = records;
  const siteOf = ({ protocol, host }: Context): string => siteUrl ?? `${protocol}://${host}`;
  const openEnded = async (ctx: Context, uuid: string): Promise<StoredScan> =>
    requireEnded(await openByUuid(db, uuid, memberOf(ctx)));

  return {
    async 'POST /api/v1/scan'({ body, ctx }) {
      const person = personOf(ctx, allowances);
      const { scan } = await submitScan(db, orderOf(body, locations), person);
      const links = linksOf(siteOf(ctx), scan.uuid);
      ctx.set(creditHeaders(ctx, await creditsOf(db, person.quota)));
      return {
        message: 'Submission successful',
        uuid: scan.uuid,
        result: links.report,
        api: links.result,
        visibility: scan.visibility,
        options: {},
        url: scan.url,
        country: countryOf(scan.location ?? locations[0]),
        notes: notesOn(body, scan),
      };
    },

    'GET /api/v1/result/{uuid}': async ({ params, ctx }) =>
      presentResult(records, await openEnded(ctx, params.uuid), siteOf(ctx)),

    async 'GET /api/v1/search'({ query: { q, size, search_after }, ctx }) {
      const began = Date.now();
      const request = { q, limit: size, cursor: cursorOf(search_after) };
      const found = await searchScans(searches, searcherOf(ctx), request);
      return presentHits(found, siteOf(ctx), Date.now() - began);
    },

    'GET /api/v1/quotas': async ({ ctx }) =>
      presentQuotas(await creditsOf(db, personOf(ctx, allowances).quota)),

    'GET /api/v1/userAgents': () => ({ userAgents: USER_AGENT_GROUPS }),

    'GET /api/v1/availableCountries': () => ({ countries: countriesOf(locations) }),

    async 'GET /screenshots/{uuid}.png'({ params, ctx }) {
      const scan = await openEnded(ctx, params.uuid);
      const jpeg = await readScreenshot(records, scan, scan.results?.page);
      // The library is large, and the web process needs it for nothing else.
      const { default: sharp } = await import('sharp');
      return sharp(jpeg).png().toBuffer();
    },

    async 'GET /dom/{uuid}'({ params, ctx }) {
      const scan = await openEnded(ctx, params.uuid);
      const dom = await maskedDom(records, scan);
      sendAsText(ctx, `${scan.uuid}.txt`);
      return dom;
    },

    async 'GET /responses/{sha256}'({ params, ctx }) {
      const sha256 = params.sha256.toLowerCase();
      const body = await bodyByHash(records, searches, searcherOf(ctx), sha256);
      sendAsText(ctx, `${sha256}.txt`);
      return body;
    },

    async 'GET /result/{uuid}'({ params, ctx }) {
      ctx.redirect(`/scan/${(await openByUuid(db, params.uuid, memberOf(ctx))).id}`);
    },
  };
}
