import { brandWatchSchema, lookalikesSchema } from '@phishdown/contract';
import { eventually } from './eventually';
import { settled } from './lists';
import { takedownsOf } from './takedown';

export function watchOf(stack) {
  const { operator } = takedownsOf(stack);
  const status = async (id) => brandWatchSchema.parse(await operator.get(`/brands/${id}/watch`));
  const list = async (id, query = '') =>
    lookalikesSchema.parse(await operator.get(`/brands/${id}/lookalikes${query}`));
  return {
    operator,
    status,
    list,
    /** Teaches a brand whose site does not exist, so only its name and domain are known. */
    async addBrand(name, domain) {
      const { id } = await (await operator.post('/brands', { name, domains: [domain] })).json();
      await eventually(async () => (await operator.get(`/brands/${id}`)).status !== 'learning');
      return id;
    },
    async sweep(id) {
      expect((await operator.post(`/brands/${id}/sweep`)).status).toBe(200);
      await settled(stack);
    },
    async statesOf(id) {
      return Object.fromEntries((await list(id)).items.map(({ domain, state }) => [domain, state]));
    },
    finds: (id, name) =>
      eventually(async () => (await list(id)).items.find(({ domain }) => domain === name)),
  };
}
