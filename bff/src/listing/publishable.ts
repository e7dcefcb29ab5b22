import { maskSecrets } from '../urls/secrets';
import { scopeOf } from './target';

/** A listed path may hold a victim's details or a kit's token. Masked it would match nothing, and cut short too much. */
export function isPublishable(target: string): boolean {
  return scopeOf(target) === 'host' || maskSecrets(`//${target}`) === `//${target}`;
}
