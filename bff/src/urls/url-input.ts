import { HttpProblem } from '../platform/http/problem';
import { InvalidTarget } from './parse-target';
import { readPastedLink } from './pasted-link';
import type { UnwrappedTarget } from './wrappers';

/** The link that a visitor means by this text. Text that has none, or several, is refused with a 400. */
export function parseUrlInput(pasted: string): UnwrappedTarget {
  try {
    return readPastedLink(pasted);
  } catch (error) {
    throw error instanceof InvalidTarget
      ? new HttpProblem(400, 'invalid_url', error.message)
      : error;
  }
}
