/** Starts the `sessionStorage` key of anything that a member has typed and not yet sent. */
export const UNSENT_WORK_PREFIX = 'phishdown.unsent.';

export function forgetUnsentWork(): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(UNSENT_WORK_PREFIX)) sessionStorage.removeItem(key);
    }
  } catch {
    // A browser that refuses us storage holds nothing to forget.
  }
}
