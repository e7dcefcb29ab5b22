import type { Webhook } from '@phishdown/contract';

export function nameOf({ id, name }: Webhook): string {
  return name ?? `Webhook ${id}`;
}
