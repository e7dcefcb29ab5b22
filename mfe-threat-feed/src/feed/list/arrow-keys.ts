import type { KeyboardEvent } from 'react';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function controlsOf(row: Element | null): HTMLElement[] {
  return [...(row?.querySelectorAll<HTMLElement>('button, a') ?? [])];
}

/** Up and Down move the focus to the same control of the next row. */
export function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const row = event.currentTarget;
  const column = controlsOf(row).indexOf(event.target as HTMLElement);
  controlsOf(step > 0 ? row.nextElementSibling : row.previousElementSibling)[column]?.focus();
}
