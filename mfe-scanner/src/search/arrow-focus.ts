import type { KeyboardEvent } from 'react';

/** A key handler for a container, which moves the focus among the links inside it. */
export function focusByArrows(previous: string, next: string): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const stops = [...event.currentTarget.querySelectorAll('a')];
    const from = stops.indexOf(event.target as HTMLAnchorElement);
    const to = { [previous]: from - 1, [next]: from + 1, Home: 0, End: stops.length - 1 }[
      event.key
    ];
    if (from < 0 || to === undefined || !stops[to]) return;
    event.preventDefault();
    stops[to].focus();
  };
}
