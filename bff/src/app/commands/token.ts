import { operatorToken } from '../../operator/access';
import { withRuntime } from '../runtime';
import type { Settings } from '../settings';

export async function printToken(settings: Settings): Promise<void> {
  console.log(
    settings.OPERATOR_TOKEN ??
      (await withRuntime(settings, ({ db }) => operatorToken(db, undefined))),
  );
}
