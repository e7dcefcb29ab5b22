import { operatorToken } from '../../operator/access';
import { Lifetime } from '../lifetime';
import { openRuntime } from '../runtime';
import type { Settings } from '../settings';

export async function printToken(settings: Settings): Promise<void> {
  const lifetime = new Lifetime();
  const stored = (): Promise<string> =>
    lifetime.run(async () => operatorToken((await openRuntime(settings, lifetime)).db, undefined));
  console.log(settings.OPERATOR_TOKEN ?? (await stored()));
}
