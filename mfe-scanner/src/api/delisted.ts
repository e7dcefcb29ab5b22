import { checkSchema, type Scan } from '@phishdown/contract';
import { useApi } from '@phishdown/sdk';
import { useQuery } from '@tanstack/react-query';

const MASKED_PATH = /^[^?#]*\*\*\*/;

/** Whether a link that was listed when it was scanned is now on no list. False when in doubt. */
export function useIsDelisted(scan: Scan): boolean {
  const api = useApi();
  const hops = scan.redirects.map(({ url }) => url).filter((url) => /^https?:/.test(url));
  const urls = [...new Set([scan.url, ...hops])];
  // The listed hop may be masked, or in the other view. A private address stays out of query strings.
  const canTell =
    scan.visibility === 'public' &&
    !scan.cloaking.viewsDiffer &&
    !urls.some((url) => MASKED_PATH.test(url));

  const { data } = useQuery({
    queryKey: ['scanner', 'delisted', urls],
    queryFn: async ({ signal }) => {
      // The last hop is the likeliest to be listed.
      for (const url of urls.toReversed()) {
        const path = `/api/check?url=${encodeURIComponent(url)}`;
        if ((await api.get(path, checkSchema, { signal })).listed) return false;
      }
      return true;
    },
    enabled: canTell && scan.domainInfo?.isInPhishingList === true,
    gcTime: 0,
  });
  return data === true && scan.domainInfo?.isInPhishingList === true;
}
