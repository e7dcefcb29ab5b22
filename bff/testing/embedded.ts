import path from 'node:path';
import { embeddedFolder } from '../../db/src/local/binaries';

/** A newcomer's settings: the embedded Postgres, even on a machine that has another. */
export function embeddedIn(dataDir) {
  const PATH = [embeddedFolder(), process.env.PATH].join(path.delimiter);
  return { DATABASE_URL: '', DATA_DIR: dataDir, PATH };
}
