import { formatCount } from '@phishdown/sdk';

/** An estimate, rounded so that it promises no more than is known. */
export function roughTime(seconds: number): string {
  if (seconds < 8) return 'a few seconds';
  if (seconds < 55) return `about ${Math.round(seconds / 5) * 5} seconds`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 90) return `about ${formatCount(minutes, 'minute')}`;
  return `about ${formatCount(Math.round(minutes / 30) / 2, 'hour')}`;
}
