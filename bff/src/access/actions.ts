// The only module that writes `operator_actions`.
import type { OperatorActions } from '@phishdown/contract';
import { storableText, type Database } from '@phishdown/db';
import type { Context } from 'koa';
import { clientKey } from '../platform/http/client-key';
import { HttpProblem } from '../platform/http/problem';
import { paginate } from '../platform/paginate';
import { memberOf, OPERATOR } from './member';

type Action = OperatorActions['items'][number];
type Entry = Pick<Action, 'action' | 'subject'> & { note?: string | null };

/** Who acts, and from where. */
export interface Actor {
  name: string;
  client: string;
}

export const COMMAND_LINE: Actor = { name: OPERATOR.name, client: 'command line' };

export function actorOf(ctx: Context): Actor {
  return { name: memberOf(ctx)?.name ?? 'visitor', client: clientKey(ctx.ip) };
}

/** Performs a member's action and records it, in one transaction. `work` returns false if the action is not allowed now. */
export async function act(
  db: Database,
  actor: Actor,
  entry: Entry,
  work: (trx: Database) => Promise<boolean>,
): Promise<void> {
  await db.transaction(async (trx) => {
    if (!(await work(trx)))
      throw new HttpProblem(
        409,
        'not_allowed_now',
        'That cannot be done in its present state. Someone may have acted already.',
      );
    await recordAction(trx, actor, entry);
  });
}

export async function recordAction(
  trx: Database,
  { name, client }: Actor,
  { action, subject, note = null }: Entry,
): Promise<void> {
  await trx('operator_actions').insert({
    action,
    subject: storableText(subject),
    note: note && storableText(note),
    actor: name,
    client,
  });
}

export function actionsPage(db: Database, offset: number): Promise<OperatorActions> {
  const query = db('operator_actions').orderBy('id', 'desc');
  return paginate(query, offset, (row: Omit<Action, 'at'> & { at: Date }) => ({
    ...row,
    at: row.at.toISOString(),
  }));
}
