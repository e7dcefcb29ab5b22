import pg from 'pg';

/** These make rows and statements mean the same on every server. The time limits would cut a large database off. */
const SETTINGS = `
  set search_path = ''; set datestyle = 'ISO'; set intervalstyle = 'postgres'; set extra_float_digits = 3;
  set standard_conforming_strings = on; set check_function_bodies = off; set row_security = off;
  set statement_timeout = 0; set lock_timeout = 0; set idle_in_transaction_session_timeout = 0`;

/** Runs `work` on a connection of its own. Closing it rolls back whatever `work` did not commit. */
export async function inSession(
  url: string,
  signal: AbortSignal | undefined,
  work: (client: pg.Client) => Promise<void>,
): Promise<void> {
  const client = new pg.Client(url);
  const close = (): Promise<void> => client.end();
  const interrupt = (): void => void close();
  // The query that is under way fails too.
  client.on('error', () => {});
  await client.connect();
  signal?.addEventListener('abort', interrupt);
  try {
    signal?.throwIfAborted();
    await client.query(SETTINGS);
    await work(client);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await close();
  }
}
