import { hostnameOf } from '../urls/host';
import { maskSecrets } from '../urls/secrets';
import { siteOf } from '../urls/site';
import { barePage } from './target';

const LONGEST_PATH = 800;

/** A page's one name, whatever each victim's link carries in its query. */
export function pageTarget(url: string): string {
  const { pathname, search } = barePage(url);
  const path = maskSecrets((pathname.replace(/(?<!\/)\/+$/, '') || '/') + search);
  return siteOf(hostnameOf(url)) + path.slice(0, LONGEST_PATH);
}

/** What an analyst's verdict on this address can be about, the narrower first: its page, and its site. */
export function placesOf(url: string): [page: string, site: string] {
  return [pageTarget(url), siteOf(hostnameOf(url))];
}
