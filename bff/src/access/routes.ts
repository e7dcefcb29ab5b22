import type { Database } from '@phishdown/db';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import { idFrom } from '../platform/http/params';
import { hashAccessKey } from './access-key';
import { actionsPage, actorOf } from './actions';
import type { Doorkeeper } from './doorkeeper';
import { createKey, listKeys, revokeKey } from './keys';
import { memberOf } from './member';
import { signIn, signOut } from './sign-ins';

type AccessRoute = RoutesUnder<'/api/session' | `/api/operator/${'keys' | 'actions'}`>;

export function accessHandlers(db: Database, doorkeeper: Doorkeeper): Handlers<AccessRoute> {
  return {
    'GET /api/session': ({ ctx }) => ({ member: memberOf(ctx) }),

    async 'POST /api/session'({ body: { key }, ctx }) {
      const member = await doorkeeper.memberWith(key, ctx.ip);
      await signIn(db, ctx, hashAccessKey(key));
      return { member };
    },

    async 'POST /api/session/end'({ ctx }) {
      await signOut(db, ctx);
      return { member: null };
    },

    'GET /api/operator/keys': async () => ({ items: await listKeys(db) }),
    'POST /api/operator/keys': ({ body, ctx }) => createKey(db, actorOf(ctx), body),
    'POST /api/operator/keys/{id}/revoke': ({ params, ctx }) =>
      revokeKey(db, actorOf(ctx), idFrom(params.id)),
    'GET /api/operator/actions': ({ query }) => actionsPage(db, query.offset),
  };
}
