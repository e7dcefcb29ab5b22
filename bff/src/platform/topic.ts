import type { Database } from '@phishdown/db';

/** It should only queue a job, since its failure would undo the change. */
type Subscriber<Event> = (trx: Database, event: Event) => Promise<void>;

/** A kind of change that a feature announces, without knowing who listens. */
export class Topic<Event> {
  private readonly subscribers = new Set<Subscriber<Event>>();

  subscribe(subscriber: Subscriber<Event>): void {
    this.subscribers.add(subscriber);
  }

  /** Pass the transaction that stores the change, so that both happen or neither does. */
  async emit(trx: Database, event: Event): Promise<void> {
    for (const subscriber of this.subscribers) await subscriber(trx, event);
  }
}
