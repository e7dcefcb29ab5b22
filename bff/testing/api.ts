import { scanSchema } from '@phishdown/contract';
import { eventually } from './eventually';

export function apiOf(baseUrl) {
  const get = (path, init?) => fetch(baseUrl() + path, init);
  const json = async (path, init?) => (await get(path, init)).json();
  const post = (path, body, headers = {}) =>
    get(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const submit = async (url, options = {}) => {
    const response = await post('/api/scan', { url, userAgent: 'desktop', ...options });
    if (response.status !== 201) throw new Error(await response.text());
    return response.json();
  };
  const finished = ({ id, accessKey }, isDone = (scan) => scan.status !== 'pending') =>
    eventually(async () => {
      const scan = await json(`/api/scan/${id}?key=${accessKey ?? ''}`);
      // Every reply in every test is held to the contract.
      expect(scanSchema.parse(scan)).toEqual(scan);
      return isDone(scan) && { ...scan, accessKey };
    });
  const scan = async (url, options?) => finished(await submit(url, options));
  return { get, json, post, submit, finished, scan };
}

export function findingIds(scan) {
  return scan.threatIndicators.map(({ id }) => id);
}
