import { useId, useState, type ComponentProps, type KeyboardEvent } from 'react';
import { useLocation } from 'react-router-dom';

interface Menu {
  id: string;
  isOpen: boolean;
  close: () => void;
  /** For an element around both the toggle and the menu. */
  closeOnEscape: (event: KeyboardEvent) => void;
  toggle: ComponentProps<'button'>;
}

/** Links that a small screen folds behind a button. */
export function useMenu(): Menu {
  // The menu belongs to the visit that opened it, so the logo, a link in the page or Back closes it too.
  const location = useLocation();
  const [openedAt, setOpenedAt] = useState<typeof location | null>(null);
  const isOpen = openedAt === location;
  const id = useId();
  const close = (): void => setOpenedAt(null);

  function closeOnEscape(event: KeyboardEvent): void {
    if (!isOpen || event.key !== 'Escape') return;
    close();
    document.getElementById(`${id}toggle`)?.focus();
  }

  const toggle = {
    id: `${id}toggle`,
    'aria-expanded': isOpen,
    'aria-controls': id,
    onClick: () => setOpenedAt(isOpen ? null : location),
  };
  return { id, isOpen, close, closeOnEscape, toggle };
}
