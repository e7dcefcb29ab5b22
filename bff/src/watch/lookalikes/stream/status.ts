import { nameStreamSchema, type NameStream } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { readValue, writeValue } from '../../../platform/instance-values';

const STALE_MS = 20_000;

export const UNFOLLOWED: NameStream = {
  isConnected: false,
  problem: 'No worker is following the stream.',
  behindSeconds: null,
  namesRead: 0,
  namesDropped: 0,
  reportedAt: null,
};

export function reportStream(db: Database, status: NameStream): Promise<void> {
  const reportedAt = new Date().toISOString();
  return writeValue(db, 'name-stream', JSON.stringify({ ...status, reportedAt }));
}

export async function readStream(db: Database): Promise<NameStream> {
  const stored = await readValue(db, 'name-stream');
  const status = nameStreamSchema.safeParse(JSON.parse(stored ?? 'null')).data;
  const isFresh = status && Date.now() - Date.parse(status.reportedAt ?? '') < STALE_MS;
  return isFresh ? status : UNFOLLOWED;
}
