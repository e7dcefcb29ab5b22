export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** "1 request", "1,200 requests". */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
