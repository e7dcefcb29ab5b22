import { createHash } from 'node:crypto';
import { storableJson, type Database } from '@phishdown/db';
import type { Answer } from './types';

export const HOUR_MS = 3600_000;
/** What nobody knows yet may be known soon. */
const NOT_FOUND_MS = HOUR_MS / 6;
const KEPT_AFTER_EXPIRY = '7 days';

/** One question to one source. */
export interface Topic {
  source: string;
  subject: string;
  freshForMs: number;
}

export interface Freshness {
  /** Asks the source whatever the cache holds, and stores the new answer. */
  fresh?: boolean;
}

function keyOf({ source, subject }: Topic): { source: string; subject_hash: Buffer } {
  return { source, subject_hash: createHash('sha256').update(subject).digest() };
}

export async function recall<Data>(
  db: Database,
  topic: Topic,
  { evenIfExpired = false } = {},
): Promise<Answer<Data> | undefined> {
  const query = db('source_answers').where(keyOf(topic));
  if (!evenIfExpired) query.where('expires_at', '>', db.fn.now());
  return (await query.first<{ answer: Answer<Data> } | undefined>('answer'))?.answer;
}

/** Only what a source really said is kept: a failure is asked again. */
export async function remember(db: Database, topic: Topic, answer: Answer<unknown>): Promise<void> {
  if (answer.outcome !== 'found' && answer.outcome !== 'not_found') return;
  const ms = answer.outcome === 'found' ? topic.freshForMs : NOT_FOUND_MS;
  await db('source_answers')
    .insert({
      ...keyOf(topic),
      answer: storableJson(answer),
      expires_at: db.raw("now() + ? * interval '1 millisecond'", [ms]),
    })
    .onConflict(['source', 'subject_hash'])
    .merge();
}

export async function cached<Data>(
  db: Database,
  topic: Topic & Freshness,
  ask: () => Promise<Answer<Data>>,
): Promise<Answer<Data>> {
  const known = topic.fresh ? undefined : await recall<Data>(db, topic);
  if (known) return known;
  const answer = await ask();
  await remember(db, topic, answer);
  return answer;
}

export async function forgetOldAnswers(db: Database): Promise<void> {
  await db('source_answers')
    .whereRaw('expires_at < now() - ?::interval', [KEPT_AFTER_EXPIRY])
    .delete();
}
