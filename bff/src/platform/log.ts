import { destination, pino, type Logger } from 'pino';

export type { Logger };

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLogger(level: string): Logger {
  return pino({ level }, destination({ fd: 2, sync: true }));
}
