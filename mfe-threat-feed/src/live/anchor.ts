/** The id of the home page's live section, to which the feed page links. */
export const LIVE_ANCHOR = 'live';
