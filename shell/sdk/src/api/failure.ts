import { ApiError } from './client';

/** What went wrong, in the server's own words, as a form or a toast shows it. */
export function failureOf(
  title: string,
  error: Error | null,
): { title: string; description: string } | null {
  return error && { title, description: error instanceof ApiError ? error.detail : error.message };
}
