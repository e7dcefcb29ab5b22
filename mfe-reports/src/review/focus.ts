const focused = new WeakSet<HTMLElement>();

/** A ref for an element that takes the focus when it appears. The router's links call a ref at every render. */
export function takeFocus(element: HTMLElement | null): void {
  if (!element || focused.has(element)) return;
  focused.add(element);
  element.focus();
}

/** The props that give a row the focus, if it is the one that the address names. */
export function focusIf(isNamed: boolean): { ref?: typeof takeFocus; tabIndex?: number } {
  return isNamed ? { ref: takeFocus, tabIndex: -1 } : {};
}
