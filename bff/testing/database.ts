import { randomUUID } from 'node:crypto';
import { connect } from '@phishdown/db';

/** A new, empty database on the test server. */
export async function createDatabase() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = connect(process.env.TEST_DATABASE_URL);
  await admin.raw('create database ??', [name]);
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href;
  const db = connect(url);
  const drop = async () => {
    await db.destroy();
    await admin.raw('drop database ?? with (force)', [name]);
    await admin.destroy();
  };
  return { url, db, drop };
}
