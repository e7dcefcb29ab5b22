import { useRef, useState, type RefObject } from 'react';

interface NewSecrets<Secret> {
  /** Newest first. */
  secrets: Secret[];
  addButton: RefObject<HTMLButtonElement | null>;
  reveal: (secret: Secret) => void;
  hide: (id: number) => void;
  /** Hides it, and moves the focus to the button that adds another. */
  dismiss: (id: number) => void;
}

/** The secrets that were just made. Making a second must not take away the only sight of the first. */
export function useNewSecrets<Secret extends { id: number }>(): NewSecrets<Secret> {
  const [secrets, setSecrets] = useState<Secret[]>([]);
  const addButton = useRef<HTMLButtonElement>(null);
  const reveal = (secret: Secret): void => setSecrets((shown) => [secret, ...shown]);
  const hide = (id: number): void => setSecrets((shown) => shown.filter((one) => one.id !== id));

  function dismiss(id: number): void {
    hide(id);
    addButton.current?.focus();
  }

  return { secrets, addButton, reveal, hide, dismiss };
}
