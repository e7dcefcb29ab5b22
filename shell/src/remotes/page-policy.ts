/**
 * Reloads the page if its CSP refuses this address. A page's policy is fixed when it is served, so
 * only a new page can use a release on an origin that came later.
 */
export function reloadIfBlocked(address: string): void {
  const { origin } = new URL(address, window.location.href);
  document.addEventListener('securitypolicyviolation', ({ blockedURI, disposition }) => {
    if (disposition === 'enforce' && `${blockedURI}/`.startsWith(`${origin}/`)) {
      window.location.reload();
    }
  });
}
