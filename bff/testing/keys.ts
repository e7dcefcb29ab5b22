import { OPERATOR_TOKEN } from './takedown';

let made = 0;

export const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** Makes a key in a product whose token is `OPERATOR_TOKEN`. */
export async function makeKey(api, role, fields = {}) {
  const request = { name: `${role} ${++made}`, role, dailyScans: 10_000, ...fields };
  const response = await api.post('/api/operator/keys', request, bearer(OPERATOR_TOKEN));
  if (response.status !== 201) throw new Error(await response.text());
  const key = await response.json();
  return { ...key, headers: bearer(key.key) };
}
