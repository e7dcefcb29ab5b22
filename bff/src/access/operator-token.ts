import type { Database } from '@phishdown/db';
import { agreeOnValue } from '../platform/instance-values';
import { newAccessKey } from './access-key';

/** The token from the settings. Without one, it is the token that this installation generated at its first start. */
export async function operatorToken(db: Database, named: string | undefined): Promise<string> {
  return named ?? agreeOnValue(db, 'operator-token', newAccessKey());
}
