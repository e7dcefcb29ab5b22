// The only module that writes `instance_values`: what all processes of one installation must agree on.
import type { Database } from '@phishdown/db';

type Name = 'operator-token' | 'bot-name' | 'name-stream' | 'org-uuid';

export async function readValue(db: Database, name: Name): Promise<string | null> {
  const row = await db('instance_values').where({ name }).first<{ value: string } | undefined>();
  return row?.value ?? null;
}

export async function writeValue(db: Database, name: Name, value: string): Promise<void> {
  await db('instance_values').insert({ name, value }).onConflict('name').merge();
}

/** The value that the first process to get here offered. */
export async function agreeOnValue(db: Database, name: Name, offer: string): Promise<string> {
  await db('instance_values').insert({ name, value: offer }).onConflict('name').ignore();
  return (await readValue(db, name)) ?? offer;
}
