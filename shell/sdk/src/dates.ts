import { format } from 'date-fns/format';

export function formatDateTime(timestamp: string): string {
  return format(timestamp, 'MMM d, yyyy HH:mm');
}
