// Apart from `dates.ts`: the home page shows these times, and date-fns would add 7 kB gzip to it.

/** `M/d/yyyy, h:mm:ss a`. Some engines put a narrow space before AM and PM. */
export function formatFeedTime(timestamp: string): string {
  return new Date(timestamp).toLocaleString('en-US').replace(/\s/g, ' ');
}
