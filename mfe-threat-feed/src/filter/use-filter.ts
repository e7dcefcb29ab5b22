import { useEffect, useState } from 'react';
import { useLocation, useNavigationType, useSearchParams } from 'react-router-dom';

export const TYPING_PAUSE_MS = 250;
const PARAM = 'q';

export interface Filter {
  /** What the box shows. */
  text: string;
  setText: (text: string) => void;
  /** What the address holds, which follows the box once typing pauses. */
  applied: string;
}

export function useFilter(): Filter {
  const [params, setParams] = useSearchParams();
  const inAddress = params.get(PARAM) ?? '';
  const [text, setText] = useState(inAddress);

  // Back, forward and links overrule the box. Our own replacing must not: typing may have gone on.
  const location = useLocation();
  const isOurs = (useNavigationType() as string) === 'REPLACE';
  const [seen, setSeen] = useState(location);
  if (seen !== location) {
    setSeen(location);
    if (!isOurs) setText(inAddress);
  }

  useEffect(() => {
    if (text === inAddress) return;
    const timer = setTimeout(() => {
      const next = new URLSearchParams(params);
      if (text) next.set(PARAM, text);
      else next.delete(PARAM);
      setParams(next, { replace: true });
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, inAddress, params, setParams]);

  return { text, setText, applied: inAddress.trim() };
}
