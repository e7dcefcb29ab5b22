export type Links = Record<'report' | 'result' | 'screenshot' | 'dom', string>;

/** A scan's addresses, as urlscan.io lays them out. None holds a key. */
export function linksOf(siteUrl: string, uuid: string): Links {
  return {
    report: `${siteUrl}/result/${uuid}/`,
    result: `${siteUrl}/api/v1/result/${uuid}/`,
    screenshot: `${siteUrl}/screenshots/${uuid}.png`,
    dom: `${siteUrl}/dom/${uuid}/`,
  };
}
