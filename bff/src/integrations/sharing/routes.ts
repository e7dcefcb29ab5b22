import type { RouteName } from '@phishdown/contract/routes';
import type { Database } from '@phishdown/db';
import type { Context } from 'koa';
import { validate as isUuid } from 'uuid';
import { audienceOf } from '../../access/audience';
import { memberOf } from '../../access/member';
import { campaignNotFound, openCampaign } from '../../campaigns/routes';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { HttpProblem } from '../../platform/http/problem';
import { sharedRead } from '../../platform/shared-read';
import { openScan } from '../../scans/open-scan';
import type { JudgedScan } from '../../scans/ruling';
import { orgUuidOf } from './installation';
import { eventOf, hashesOf, manifestOf } from './misp/present';
import { followConvictions } from './misp/store';
import { campaignBundle, scanBundle } from './stix/bundles';

type SharingRoute = RoutesUnder<'/api/misp/'> | Extract<RouteName, `${string}/stix`>;

export function sharingHandlers(db: Database): Handlers<SharingRoute> {
  // Appeals, verdicts, expiry and grouping all change the events, so they are compared when someone asks.
  const refresh = sharedRead(() => followConvictions(db));
  return {
    'GET /api/misp/manifest.json': async () =>
      JSON.stringify(await manifestOf(db, await refresh())),

    async 'GET /api/misp/hashes.csv'() {
      await refresh();
      return hashesOf(db);
    },

    async 'GET /api/misp/{uuid}.json'({ params: { uuid } }) {
      const event = isUuid(uuid) && (await eventOf(db, await refresh(), uuid));
      if (!event) throw new HttpProblem(404, 'event_not_found', 'The MISP feed has no such event.');
      return JSON.stringify(event);
    },

    async 'GET /api/scan/{id}/stix'(request) {
      const scan = await openScan(db, request);
      if (scan.status !== 'completed' || !scan.results)
        throw new HttpProblem(
          409,
          'no_verdict',
          'Only a scan that has completed has a STIX bundle.',
        );
      return download(request.ctx, `scan-${scan.id}`, await scanBundle(db, scan as JudgedScan));
    },

    async 'GET /api/campaigns/{id}/stix'({ params, ctx }) {
      const audience = audienceOf(memberOf(ctx));
      const row = await openCampaign(db, audience, params.id);
      const bundle = await campaignBundle(db, row, audience, await orgUuidOf(db));
      if (!bundle) throw campaignNotFound();
      return download(ctx, `campaign-${row.id}`, bundle);
    },
  };
}

function download(ctx: Context, name: string, bundle: object): string {
  ctx.attachment(`${name}.stix.json`);
  ctx.set('Cache-Control', 'no-store');
  return JSON.stringify(bundle);
}
