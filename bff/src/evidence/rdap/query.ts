import { fetchNamedJson, fetchSuppliedJson } from '../../platform/egress/request';
import { bodyOf, meteredRequest } from '../metered-request';
import type { SourceServices } from '../services';

export const NO_SUCH_RECORD = Symbol('no such record');
export const RDAP_IS_OFF = 'Offline, with no RDAP service named.';

/** The record at `url`, or `NO_SUCH_RECORD`. A server that answers 429 is left alone for a while. */
export async function queryRdap(
  services: SourceServices,
  url: string,
  { isNamed = false } = {},
): Promise<unknown> {
  const meter = { quota: `rdap:${new URL(url).host}`, allowances: [] };
  const reply = await meteredRequest(services, meter, (request) =>
    isNamed ? fetchNamedJson(url, request) : fetchSuppliedJson(url, request),
  );
  return reply.status === 404 ? NO_SUCH_RECORD : bodyOf(reply);
}
