/** What went wrong, as a form or a toast shows it. */
export function failureOf(
  title: string,
  error: Error | null,
): { title: string; description: string } | null {
  return error && { title, description: error.message };
}
