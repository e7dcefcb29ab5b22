import type { Resolver } from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NameRecords } from '@phishdown/db';
import { recordsOrNone } from '../../../platform/egress/dns';

const MOST_OF_A_TYPE = 10;

const NO_RECORDS: NameRecords = { addresses: [], mailServers: [], nameServers: [] };

const tidy = (values: string[]): string[] =>
  values
    .filter(Boolean)
    .map((value) => value.toLowerCase())
    .sort()
    .slice(0, MOST_OF_A_TYPE);

export function hasRecords({ addresses, mailServers, nameServers }: NameRecords): boolean {
  return addresses.length + mailServers.length + nameServers.length > 0;
}

/** Asks DNS about names, at no more than `perSecond` questions a second. */
export class Lookups {
  private nextAt = 0;

  constructor(
    private readonly resolver: Resolver,
    readonly perSecond: number,
  ) {}

  /** A name that does not exist costs one question. Rejects if DNS fails to answer. */
  async recordsOf(name: string): Promise<NameRecords> {
    const { resolver } = this;
    await this.waitForTurn();
    const first = resolver.resolve4(name);
    const isAbsent = await first.then(
      () => false,
      ({ code }: NodeJS.ErrnoException) => code === 'ENOTFOUND',
    );
    if (isAbsent) return NO_RECORDS;
    const v4 = await recordsOrNone(first);
    const [addresses, mail, nameServers] = await Promise.all([
      v4.length > 0 ? v4 : this.ask(() => resolver.resolve6(name)),
      this.ask(() => resolver.resolveMx(name)),
      this.ask(() => resolver.resolveNs(name)),
    ]);
    return {
      addresses: tidy(addresses),
      mailServers: tidy(mail.map(({ exchange }) => exchange)),
      nameServers: tidy(nameServers),
    };
  }

  /** Some servers answer only for A records, and such a name must still be found. */
  private async ask<Item>(query: () => Promise<Item[]>): Promise<Item[]> {
    await this.waitForTurn();
    return query().catch(() => []);
  }

  private async waitForTurn(): Promise<void> {
    const now = performance.now();
    const turnAt = Math.max(now, this.nextAt);
    this.nextAt = turnAt + 1000 / this.perSecond;
    if (turnAt > now) await sleep(turnAt - now);
  }
}
