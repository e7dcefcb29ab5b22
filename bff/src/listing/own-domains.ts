// No list's entry on one of the team's own domains is published or matched. The entry is kept, in case the domain is given up.
import type { Database } from '@phishdown/db';
import { enqueue, type TaskHandlers } from '../platform/jobs';
import { reviseEntriesOn } from './entries';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      follow_own_domains: { domains: string[] };
    }
  }
}

/** Pass the transaction in which these domains became the team's, or ceased to be. */
export function queueOwnDomainChange(trx: Database, domains: string[]): Promise<void> {
  return enqueue(trx, 'follow_own_domains', { domains }, { maxAttempts: 25, queue: 'lists' });
}

export function ownDomainTasks(db: Database): TaskHandlers<'follow_own_domains'> {
  return {
    follow_own_domains: ({ domains }) => db.transaction((trx) => reviseEntriesOn(trx, domains)),
  };
}
