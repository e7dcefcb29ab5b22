import type { Campaign } from '@phishdown/contract';
import { storableText, type CampaignRow, type Database } from '@phishdown/db';
import type { Context } from 'koa';
import { actorOf, recordAction } from '../access/actions';
import { audienceOf, THE_TEAM, type Audience } from '../access/audience';
import { memberOf } from '../access/member';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import { idFrom } from '../platform/http/params';
import { HttpProblem } from '../platform/http/problem';
import type { Intake } from '../takedown/filing/intake';
import { mergeCampaigns, nameCampaign, splitCampaign } from './curate';
import { presentCampaign, summarise } from './present';
import { existsFor, pageOfCampaigns } from './select';
import { sitesOf } from './sites';
import { findCampaign, lockCampaigns } from './store';
import { takeDown } from './take-down';
import { siteNamedBy } from './typed-site';

type CampaignRoute = Exclude<
  RoutesUnder<'/api/campaigns' | '/api/operator/campaigns'>,
  `${string}/stix`
>;

export function campaignHandlers(db: Database, intake: () => Intake): Handlers<CampaignRoute> {
  /** Changes a campaign and records that. `work` gives the ID of the campaign to answer with. */
  function change(
    { params, ctx }: { params: { id: string }; ctx: Context },
    entry: { action: string; note: string },
    work: (trx: Database, campaign: CampaignRow) => Promise<number | void>,
  ): Promise<Campaign> {
    return db.transaction(async (trx) => {
      await lockCampaigns(trx);
      const campaign = await openCampaign(trx, THE_TEAM, params.id);
      const id = (await work(trx, campaign)) ?? campaign.id;
      await recordAction(trx, actorOf(ctx), { ...entry, subject: `Campaign ${campaign.id}` });
      return show(trx, THE_TEAM, id);
    });
  }

  return {
    async 'GET /api/campaigns'({ query: { q, limit, cursor }, ctx }) {
      const audience = audienceOf(memberOf(ctx));
      const [piece, offset] = [pieceIn(q), Number(cursor)];
      const { total, rows } = await pageOfCampaigns(db, audience, { piece, limit, offset });
      const sites = await sitesOf(
        db,
        audience,
        rows.map(({ id }) => id),
      );
      const items = rows.flatMap((row) => {
        const own = sites.filter(({ campaign_id }) => campaign_id === row.id);
        // It may have been merged meanwhile.
        return own.length > 0 ? summarise(row, own, audience) : [];
      });
      return { total, items, nextCursor: offset + limit < total ? `${offset + limit}` : null };
    },

    'GET /api/campaigns/{id}': ({ params, ctx }) => show(db, audienceOf(memberOf(ctx)), params.id),

    'POST /api/operator/campaigns/{id}/name': (request) =>
      change(request, { action: 'name campaign', note: request.body.name }, (trx, { id }) =>
        nameCampaign(trx, id, request.body.name),
      ),

    'POST /api/operator/campaigns/{id}/merge'(request) {
      const ids = request.body.campaignIds;
      const entry = { action: 'merge campaigns', note: `Took in ${ids.join(', ')}` };
      return change(request, entry, async (trx, kept) => {
        const others = [];
        for (const id of ids) others.push(await openCampaign(trx, THE_TEAM, id));
        await mergeCampaigns(trx, kept, others);
      });
    },

    'POST /api/operator/campaigns/{id}/split'(request) {
      const entry = { action: 'split campaign', note: request.body.domains.join(', ') };
      return change(request, entry, (trx, { id }) => splitCampaign(trx, id, request.body));
    },

    async 'POST /api/operator/campaigns/{id}/takedown'({ params, body, ctx }) {
      const { id } = await openCampaign(db, THE_TEAM, params.id);
      const outcome = await takeDown(intake(), id, memberOf(ctx), body.domains);
      const cases = outcome.opened.map(({ caseId }) => caseId).join(', ');
      const note = cases ? `Opened cases ${cases}` : 'Opened no case';
      await recordAction(db, actorOf(ctx), {
        action: 'take down campaign',
        subject: `Campaign ${id}`,
        note,
      });
      return outcome;
    },
  };
}

function pieceIn(query: string): string {
  const typed = storableText(query).trim();
  const mayBeHost = typed.includes('.') && /[a-z]/i.test(typed) && !typed.includes(' ');
  return (mayBeHost && siteNamedBy(typed)) || typed;
}

export function campaignNotFound(): HttpProblem {
  return new HttpProblem(404, 'campaign_not_found', 'There is no such campaign.');
}

/** A campaign that is hidden from the reader answers exactly as a missing one does. */
export async function openCampaign(
  db: Database,
  audience: Audience,
  id: string | number,
): Promise<CampaignRow> {
  const row = await findCampaign(db, idFrom(`${id}`));
  if (row && (await existsFor(db, audience, row.id))) return row;
  throw campaignNotFound();
}

async function show(db: Database, audience: Audience, id: string | number): Promise<Campaign> {
  const campaign = await presentCampaign(db, await openCampaign(db, audience, id), audience);
  if (campaign) return campaign;
  throw campaignNotFound();
}
