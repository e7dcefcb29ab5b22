import { Overdue, within } from '../platform/deadline';
import { HostBlocked } from '../platform/egress/guard';
import type { Answer } from './types';

/** How long a verdict waits for a source, from when it was asked. */
export const SOURCE_DEADLINE_MS = 3000;
/** How long a request may go on. An answer too late for its scan still serves the next. */
export const REQUEST_DEADLINE_MS = 10_000;

/** A failure whose message is fit for the report. */
export class SourceFailure extends Error {}

export function found<Data>(data: Data, detail: string | null = null): Answer<Data> {
  return { outcome: 'found', detail, data };
}

export function without(
  outcome: 'not_found' | 'not_configured' | 'skipped' | 'running',
  detail: string,
): Answer<never> {
  return { outcome, detail };
}

/** Other errors' own messages are never shown or logged: they may quote a request, key and all. */
export function failed(error: unknown): Answer<never> {
  const outcome = 'failed';
  if (error instanceof SourceFailure) return { outcome, detail: error.message };
  if (error instanceof HostBlocked) return { outcome, detail: `Its server ${error.message}` };
  return {
    outcome,
    detail: error instanceof Overdue ? 'It did not answer in time.' : 'It gave no usable answer.',
  };
}

export type Pending<Data> = () => Promise<Answer<Data>>;

/** Starts the clock on a question. Collecting it gives an outcome, never an exception. */
export function begin<Data>(question: Promise<Answer<Data>>): Pending<Data> {
  const dueAt = Date.now() + SOURCE_DEADLINE_MS;
  const answer = question.catch(failed);
  return async () =>
    (await within(Math.max(0, dueAt - Date.now()), answer)) ?? failed(new Overdue());
}
