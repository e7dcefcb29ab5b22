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
    /** A brand that has no pages to learn from. */
    async addBrand(name, domain) {
      const names = JSON.stringify([{ text: name, isOrdinary: false }]);
      const [{ id }] = await stack.db('own_brands').insert({ name, names, domains: [domain] }, 'id');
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
