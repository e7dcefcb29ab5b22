import { destination, pino, type Logger } from 'pino';

export type { Logger };

/** An error's other fields may hold a row's values or a request's address. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: typeof error };
  const { name, message, stack, code } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLogger(level: string): Logger {
  return pino({ level, serializers: { err: describeError } }, destination({ fd: 2, sync: true }));
}
