/** Over plain HTTP, a status from here up is our proxy's word for "no answer", not the site's. */
export const FIRST_PROXY_STATUS = 590;
