// What the operator has typed on a case and not yet sent. It lasts as long as the tab, so that
// a link, Back, a reload or signing in again loses none of it.
import { UNSENT_WORK_PREFIX } from '@phishdown/sdk';
import { useEffect, useState } from 'react';

type Kind = 'drafts' | 'note';

const keyOf = (kind: Kind, caseId: number): string => `${UNSENT_WORK_PREFIX}${kind}.${caseId}`;

export function hasUnsentWork(kind: Kind, caseId: number): boolean {
  return sessionStorage.getItem(keyOf(kind, caseId)) !== null;
}

/** Null stands for no work. The caller has the case's ID as its key. */
export function useUnsentWork<Work>(
  kind: Kind,
  caseId: number,
): [Work | null, (work: Work | null) => void] {
  const key = keyOf(kind, caseId);
  const [work, setWork] = useState(
    () => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Work | null,
  );

  const hasWork = work !== null;
  useEffect(() => {
    if (!hasWork) return;
    const askFirst = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [hasWork]);

  function change(next: Work | null): void {
    setWork(next);
    if (next === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(next));
  }
  return [work, change];
}
