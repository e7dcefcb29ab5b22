// The only module that writes `api_keys`.
import type { ApiKey, KeyOptions, NewApiKey } from '@phishdown/contract';
import type { ApiKeyRow, Database } from '@phishdown/db';
import { HttpProblem } from '../platform/http/problem';
import { hashAccessKey, newAccessKey } from './access-key';
import { act, type Actor } from './actions';
import { accountOf } from './credits';
import { OPERATOR, quotaOfKey } from './member';

/** Lets a secret scanner, and a person, tell what the key is. */
const KEY_PREFIX = 'pd_';
const USE_NOTED_EVERY_MS = 60_000;

export async function createKey(
  db: Database,
  actor: Actor,
  { name, role, dailyScans }: KeyOptions,
): Promise<NewApiKey> {
  const key = KEY_PREFIX + newAccessKey();
  const key_hash = hashAccessKey(key);
  const note = `${role}, ${dailyScans} scans a day`;
  await act(db, actor, { action: 'make key', subject: name, note }, async (trx) => {
    const made = await trx('api_keys')
      .insert({ name, role, daily_scans: dailyScans, key_hash, created_by: actor.name })
      .onConflict()
      .ignore()
      .returning('id');
    if (made.length > 0 && name.toLowerCase() !== OPERATOR.name) return true;
    throw new HttpProblem(
      409,
      'name_taken',
      `A key named "${name}" is in use. Choose another name.`,
    );
  });
  return { ...presentKey((await findKey(db, key_hash)) as ApiKeyRow, 0), key };
}

/** Revoking a key again changes nothing. */
export async function revokeKey(db: Database, actor: Actor, id: number): Promise<ApiKey> {
  const row = await db('api_keys').where({ id }).first();
  if (!row) throw new HttpProblem(404, 'key_not_found', 'There is no such key.');
  if (!row.revoked_at)
    await act(db, actor, { action: 'revoke key', subject: row.name }, async (trx) => {
      await trx('api_keys').where({ id, revoked_at: null }).update({ revoked_at: trx.fn.now() });
      return true;
    });
  return (await listKeys(db)).find((key) => key.id === id) as ApiKey;
}

export async function listKeys(db: Database): Promise<ApiKey[]> {
  const rows = await db('api_keys').orderByRaw('revoked_at is not null, id desc');
  const clientOf = ({ id }: ApiKeyRow): string => quotaOfKey({ keyId: id, dailyScans: 0 }).client;
  const today = await db('scan_credits')
    .where({ resets_at: new Date(accountOf('', new Date()).resetsAt) })
    .whereIn('client', rows.map(clientOf));
  const used = new Map(today.map(({ client, used }) => [client, used]));
  return rows.map((row) => presentKey(row, used.get(clientOf(row)) ?? 0));
}

export function findKey(db: Database, key_hash: Buffer): Promise<ApiKeyRow | undefined> {
  return db('api_keys').where({ key_hash }).first();
}

export async function noteUse(db: Database, { id, last_used_at }: ApiKeyRow): Promise<void> {
  if (Date.now() - (last_used_at?.getTime() ?? 0) >= USE_NOTED_EVERY_MS)
    await db('api_keys').where({ id }).update({ last_used_at: db.fn.now() });
}

function presentKey(row: ApiKeyRow, scansToday: number): ApiKey {
  return {
    id: row.id,
    name: row.name,
    role: row.role,
    dailyScans: row.daily_scans,
    scansToday,
    createdAt: row.created_at.toISOString(),
    createdBy: row.created_by,
    lastUsedAt: row.last_used_at?.toISOString() ?? null,
    revokedAt: row.revoked_at?.toISOString() ?? null,
  };
}
