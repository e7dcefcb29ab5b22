import { useCallback, useState, type RefCallback } from 'react';

const LOOK_AHEAD = '800px';

/** Whether the element with this ref has yet come near the screen. */
export function useHasNearedView(): [RefCallback<Element>, boolean] {
  const [hasNeared, setNeared] = useState(typeof IntersectionObserver === 'undefined');
  const ref = useCallback(
    (element: Element | null) => {
      if (!element || hasNeared) return;
      const observer = new IntersectionObserver(
        (entries) => setNeared(entries.some(({ isIntersecting }) => isIntersecting)),
        { rootMargin: LOOK_AHEAD },
      );
      observer.observe(element);
      return () => observer.disconnect();
    },
    [hasNeared],
  );
  return [ref, hasNeared];
}
