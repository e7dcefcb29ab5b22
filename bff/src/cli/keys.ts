import { keyRequestSchema, type ApiKey } from '@phishdown/contract';
import { COMMAND_LINE } from '../access/actions';
import { createKey, listKeys, revokeKey } from '../access/keys';
import { withRuntime } from '../app/runtime';
import type { Settings } from '../app/settings';
import { parseInput } from '../platform/http/problem';

export interface KeyFlags {
  role?: string;
  dailyScans?: string;
}

/** Only the key goes to standard output, so that a script can take it. */
export async function makeKey(
  name: string,
  { role, dailyScans }: KeyFlags,
  settings: Settings,
): Promise<void> {
  const options = parseInput(keyRequestSchema, {
    name,
    role,
    dailyScans: dailyScans && Number(dailyScans.replace(/[,_ ](?=\d{3}\b)/g, '')),
  });
  const made = await withRuntime(settings, ({ db }) => createKey(db, COMMAND_LINE, options));
  console.error(
    `Made the ${made.role} key "${made.name}", for ${made.dailyScans} scans a day. It is shown only this once.`,
  );
  console.log(made.key);
}

export async function printKeys(settings: Settings): Promise<void> {
  const keys = await withRuntime(settings, ({ db }) => listKeys(db));
  if (keys.length === 0)
    return console.error('There is no key yet. Make one with: phishdown keys create NAME');
  const nameWidth = Math.max(...keys.map(({ name }) => name.length), 'Name'.length);
  const widths = [4, nameWidth, 7, 12, 0];
  const rows = keys.map((key) => [
    String(key.id),
    key.name,
    key.role,
    `${key.scansToday}/${key.dailyScans}`,
    stateOf(key),
  ]);
  for (const row of [['ID', 'Name', 'Role', 'Scans today', 'State'], ...rows])
    console.log(row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  '));
}

export function revokeNamedKey(nameOrId: string, settings: Settings): Promise<void> {
  return withRuntime(settings, async ({ db }) => {
    const keys = await listKeys(db);
    const wanted = nameOrId.trim().toLowerCase();
    const key =
      keys.find(({ name }) => name.toLowerCase() === wanted) ??
      keys.find(({ id }) => String(id) === wanted);
    if (!key) throw new Error('No key has that name or ID. "phishdown keys list" shows them.');
    await revokeKey(db, COMMAND_LINE, key.id);
    console.log(`The key "${key.name}" is revoked.`);
  });
}

function stateOf({ revokedAt, lastUsedAt }: ApiKey): string {
  if (revokedAt) return `revoked on ${revokedAt.slice(0, 10)}`;
  return lastUsedAt ? `last used on ${lastUsedAt.slice(0, 10)}` : 'never used';
}
