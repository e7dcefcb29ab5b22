import { until } from '../platform/deadline';
import type { Answer } from './types';

export const SOURCE_DEADLINE_MS = 3000;

/** A failure whose message is fit for the report. */
export class SourceFailure extends Error {}

export function found<Data>(data: Data): Answer<Data> {
  return { outcome: 'found', detail: null, data };
}

export function without(
  outcome: 'not_found' | 'not_configured' | 'skipped',
  detail: string,
): Answer<never> {
  return { outcome, detail };
}

/** Asks a source under its deadline. A failure becomes an outcome, never an exception. */
export async function ask<Data>(
  question: (signal: AbortSignal) => Promise<Answer<Data>>,
): Promise<Answer<Data>> {
  const signal = AbortSignal.timeout(SOURCE_DEADLINE_MS);
  try {
    return await until(signal, question(signal));
  } catch (error) {
    if (error instanceof SourceFailure) return { outcome: 'failed', detail: error.message };
    return {
      outcome: 'failed',
      detail: signal.aborted ? 'It did not answer in time.' : 'It gave no usable answer.',
    };
  }
}
