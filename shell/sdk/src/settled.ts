import { useEffect, useState } from 'react';

/** Follows `text` once it has stood for `delayMs`. */
export function useSettled(text: string, delayMs: number, initial = text): string {
  const [settled, setSettled] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), delayMs);
    return () => clearTimeout(timer);
  }, [text, delayMs]);
  return settled;
}
