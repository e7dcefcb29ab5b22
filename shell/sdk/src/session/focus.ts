/** For when the control that was used is about to go, and would take the focus with it. */
export function focusPage(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}
