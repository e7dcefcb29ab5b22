/** "1,200", whatever the machine's locale. */
export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}
