import { randomUUID } from 'node:crypto';
import type { Database } from '@phishdown/db';
import { agreeOnValue } from '../../platform/instance-values';

/** The UUID under which this installation shares. With it, its campaign 1 is not taken for another's. */
export function orgUuidOf(db: Database): Promise<string> {
  return agreeOnValue(db, 'org-uuid', randomUUID());
}
