// The only module that writes `list_sources`.
import path from 'node:path';
import type { ListImport, ListStatus } from '@phishdown/contract';
import type { Database, ListSourceRow, RowChanges } from '@phishdown/db';
import { differenceInSeconds } from 'date-fns/differenceInSeconds';
import { sha256Of } from '../platform/sha256';

export const OWN_KEY = 'own';

/** How an entry that an analyst made is shown. */
export const ANALYST_CLAIM = { source: 'PhishDown analyst', confidence: 99 };

export interface ListSource {
  /** Tells the list from others across restarts. */
  key: string;
  /** A URL or a file's path. It may hold a key, so it is never stored, logged or shown. */
  location: string;
  name: string;
  homepage: string | null;
  licence: string | null;
  isPublished: boolean;
}

export const DEFAULT_LISTS = {
  DESTROYLIST_URL: {
    key: 'destroylist',
    name: 'PhishDestroy',
    homepage: 'https://github.com/phishdestroy/destroylist',
    licence: 'MIT',
    isPublished: true,
  },
  POLKADOT_LIST_URL: {
    key: 'polkadot',
    name: 'polkadot-js',
    homepage: 'https://github.com/polkadot-js/phishing',
    licence: 'Apache-2.0',
    isPublished: true,
  },
  METAMASK_LIST_URL: {
    key: 'metamask',
    name: 'MetaMask eth-phishing-detect',
    homepage: 'https://github.com/MetaMask/eth-phishing-detect',
    // An informal licence, on which those who take our feed could not rely.
    licence: 'DBAD 1.1',
    isPublished: false,
  },
} satisfies Record<string, Omit<ListSource, 'location'>>;

export function isWebAddress(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

export function customList(location: string): ListSource {
  const url = isWebAddress(location) ? new URL(location) : null;
  return {
    key: sha256Of(location),
    location,
    name: url
      ? `${path.posix.basename(url.pathname)} on ${url.hostname}`.replace(/^ on /, '')
      : path.basename(location),
    homepage: null,
    licence: null,
    isPublished: true,
  };
}

/** `isScheduled` is false when the command line imports it, which leaves a worker's claim on the list as it is. */
export async function registerSource(
  db: Database,
  source: ListSource,
  isScheduled: boolean,
): Promise<void> {
  const { key, name, homepage, licence, isPublished } = source;
  await db('list_sources')
    .insert({ key, name, homepage, licence, is_published: isPublished, is_scheduled: isScheduled })
    .onConflict('key')
    .merge(['name', 'homepage', 'licence', ...(isScheduled ? (['is_scheduled'] as const) : [])]);
}

export async function updateSource(
  db: Database,
  id: number,
  changes: RowChanges<ListSourceRow>,
): Promise<void> {
  await db('list_sources').where({ id }).update(changes);
}

export async function deleteSource(db: Database, id: number): Promise<void> {
  await db('list_sources').where({ id }).delete();
}

/** The imported lists. Where two have the same name, the later one gets a number, so that each name is one list's. */
export async function outsideSources(db: Database): Promise<ListSourceRow[]> {
  const rows = await db('list_sources').whereNot({ key: OWN_KEY }).orderBy('id');
  return rows.map((row, at) => {
    const namesakes = rows.slice(0, at).filter(({ name }) => name === row.name).length;
    return namesakes === 0 ? row : { ...row, name: `${row.name} (${namesakes + 1})` };
  });
}

export async function ownSourceId(db: Database): Promise<number> {
  const own = await db('list_sources').where({ key: OWN_KEY }).first('id');
  return (own as ListSourceRow).id;
}

export async function listStatuses(db: Database): Promise<ListStatus[]> {
  return (await outsideSources(db)).map(statusOf);
}

/** For the operator alone, since it quotes the lists' lines. */
export async function listImports(db: Database): Promise<ListImport[]> {
  return (await outsideSources(db)).map((row) => ({
    ...statusOf(row),
    lastImport: row.last_import,
  }));
}

/** How long ago each list was last confirmed current. A list that never was counts from when it was added. */
export async function listAges(db: Database): Promise<{ name: string; seconds: number }[]> {
  return (await outsideSources(db)).map(({ name, current_at, added_at }) => ({
    name,
    seconds: differenceInSeconds(new Date(), current_at ?? added_at),
  }));
}

function statusOf(row: ListSourceRow): ListStatus {
  return {
    name: row.name,
    homepage: row.homepage,
    licence: row.licence,
    isPublished: row.is_published,
    entries: row.entries,
    skipped: row.skipped,
    heldBack: row.held_back,
    currentAt: row.current_at?.toISOString() ?? null,
    error: row.error,
  };
}
