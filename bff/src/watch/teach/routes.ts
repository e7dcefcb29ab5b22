import { buffer } from 'node:stream/consumers';
import { actorOf } from '../../access/actions';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { idFrom } from '../../platform/http/params';
import type { ScanRecords } from '../../scans/services';
import { requireBrand } from './brand-store';
import { marksOf } from './mark-store';
import { matchesPage } from './match-store';
import { pagesOf } from './page-store';
import { presentBrand, presentBrands } from './present';
import { sendPicture } from './send-picture';
import { addLogo, correctBrand, forgetBrand, readLogo, teachBrand } from './teach';

type BrandRoute =
  | `${'GET' | 'POST'} /api/operator/brands${'' | '/{id}'}`
  | RoutesUnder<`/api/operator/brands/{id}/${'logo' | 'delete' | 'matches' | 'pages' | 'marks'}`>;

export function brandHandlers(records: ScanRecords): Handlers<BrandRoute> {
  const { db, artifacts } = records;
  return {
    'GET /api/operator/brands': async () => ({ items: await presentBrands(db) }),

    'POST /api/operator/brands': async ({ body, ctx }) =>
      presentBrand(db, await teachBrand(db, actorOf(ctx), body)),

    'GET /api/operator/brands/{id}': ({ params }) => presentBrand(db, idFrom(params.id)),

    async 'POST /api/operator/brands/{id}'({ params, body, ctx }) {
      await correctBrand(db, actorOf(ctx), idFrom(params.id), body);
      return presentBrand(db, idFrom(params.id));
    },

    async 'POST /api/operator/brands/{id}/logo'({ params, body, ctx }) {
      const { id } = await requireBrand(db, idFrom(params.id));
      await addLogo(records, actorOf(ctx), id, await readLogo(records, await buffer(body)));
      return presentBrand(db, id);
    },

    async 'POST /api/operator/brands/{id}/delete'({ params, ctx }) {
      await forgetBrand(db, actorOf(ctx), idFrom(params.id));
      return { items: await presentBrands(db) };
    },

    async 'GET /api/operator/brands/{id}/matches'({ params, query }) {
      const { id } = await requireBrand(db, idFrom(params.id));
      return matchesPage(db, id, query.offset);
    },

    async 'GET /api/operator/brands/{id}/pages/{page}/screenshot'({ params, ctx }) {
      const pages = await pagesOf(db, idFrom(params.id));
      const page = pages.find(({ id }) => id === idFrom(params.page));
      return sendPicture(artifacts, ctx, page?.screenshot_sha256);
    },

    async 'GET /api/operator/brands/{id}/marks/{mark}'({ params, ctx }) {
      const marks = await marksOf(db, idFrom(params.id));
      const mark = marks.find(({ id }) => id === idFrom(params.mark));
      return sendPicture(artifacts, ctx, mark?.image_sha256);
    },
  };
}
