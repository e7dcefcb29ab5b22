import type { Wrapper } from '@phishdown/contract';
import { listOf } from './report/list-of';

export function unwrappedFrom(wrappers: Wrapper[]): string {
  const names = [...new Set(wrappers.map(({ name }) => name))];
  return `Unwrapped from ${listOf(names)}, which ${names.length === 1 ? 'was' : 'were'} not contacted`;
}
