// Searches have a few connections of their own, and a time limit, so that none can hold up other work.
import { connect, type Database, type Knex } from '@phishdown/db';
import type { Member } from '../access/member';
import { HttpProblem } from '../platform/http/problem';

const AT_ONCE = { inAll: 4, forOneClient: 2 };
const MOST_WAITING_FOR_ONE_CLIENT = 50;
const LONGEST_WAIT_MS = 10_000;
const CANCELLED = '57014';

const TOO_COSTLY = new HttpProblem(
  422,
  'query_too_costly',
  'This search took too long, and was stopped. Narrow it with a date or another field, or use fewer wildcards.',
);
const BUSY = new HttpProblem(
  429,
  'search_busy',
  'Too many searches are running. Try again in a few seconds.',
  { 'Retry-After': '5' },
);

/** Who is searching. */
export interface Searcher {
  member: Member | null;
  /** The name under which their searches take turns. */
  client: string;
}

/** One search under way. All of its statements see the same moment. */
export interface Search {
  reader: Member | null;
  rows<Row>(sql: string, bindings: Knex.Value[]): Promise<Row[]>;
}

interface Turn {
  client: string;
  begin(): void;
}

export class Searches {
  private readonly db: Database;
  private readonly running = new Set<Turn>();
  private readonly waiting = new Set<Turn>();

  constructor(
    databaseUrl: string,
    private readonly limitMs: number,
  ) {
    this.db = connect(databaseUrl, AT_ONCE.inAll);
  }

  async run<Result>(
    { member, client }: Searcher,
    work: (search: Search) => Promise<Result>,
  ): Promise<Result> {
    const turn = await this.turnFor(client);
    try {
      return await this.db.transaction(async (trx) => work(await this.begin(trx, member)), {
        isolationLevel: 'repeatable read',
        readOnly: true,
      });
    } catch (error) {
      throw (error as { code?: string }).code === CANCELLED ? TOO_COSTLY : error;
    } finally {
      this.running.delete(turn);
      this.admit();
    }
  }

  close(): Promise<void> {
    return this.db.destroy();
  }

  private async begin(trx: Database, reader: Member | null): Promise<Search> {
    // Compiling a statement takes longer than running it, and helper processes would take others' cores.
    await trx.raw(
      `select set_config('statement_timeout', ?, true), set_config('jit', 'off', true),
         set_config('max_parallel_workers_per_gather', '0', true), set_config('work_mem', '32MB', true)`,
      [String(this.limitMs)],
    );
    const endsAt = Date.now() + this.limitMs;
    return {
      reader,
      async rows<Row>(sql: string, bindings: Knex.Value[]) {
        if (Date.now() > endsAt) throw TOO_COSTLY;
        return (await trx.raw<{ rows: Row[] }>(sql, bindings)).rows;
      },
    };
  }

  private turnFor(client: string): Promise<Turn> {
    if (countFor(client, this.waiting) >= MOST_WAITING_FOR_ONE_CLIENT) return Promise.reject(BUSY);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiting.delete(turn);
        reject(BUSY);
      }, LONGEST_WAIT_MS);
      const turn: Turn = {
        client,
        begin() {
          clearTimeout(timer);
          resolve(turn);
        },
      };
      this.waiting.add(turn);
      this.admit();
    });
  }

  private admit(): void {
    for (const turn of this.waiting) {
      if (this.running.size >= AT_ONCE.inAll) return;
      if (countFor(turn.client, this.running) >= AT_ONCE.forOneClient) continue;
      this.waiting.delete(turn);
      this.running.add(turn);
      turn.begin();
    }
  }
}

function countFor(client: string, turns: Set<Turn>): number {
  return [...turns].filter((turn) => turn.client === client).length;
}
