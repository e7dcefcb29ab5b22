import { format } from 'date-fns/format';
import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';

export function formatDateTime(timestamp: string): string {
  return format(timestamp, 'MMM d, yyyy HH:mm');
}

/** "3 hours ago". A server whose clock is ahead of the visitor's reads as "just now". */
export function formatAge(timestamp: string, now: number): string {
  if (now - Date.parse(timestamp) < 60_000) return 'just now';
  return formatDistanceStrict(timestamp, now, { addSuffix: true, roundingMethod: 'floor' });
}
