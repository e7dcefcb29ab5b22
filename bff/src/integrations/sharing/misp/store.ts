// The only module that writes `misp_events` and `misp_attributes`: what consumers have been told. MISP keeps an
// attribute that merely goes missing, and reads an event again only if its timestamp is higher.
import { takeTurn, type Database } from '@phishdown/db';
import { orgUuidOf } from '../installation';
import { currentContents } from './events';

const REMOVALS_KEPT_DAYS = 90;
const NOW = "date_trunc('second', statement_timestamp())";

const WANTED = `
  create temporary table wanted_events (like misp_events) on commit drop;
  create temporary table wanted_attributes (like misp_attributes) on commit drop`;

const IS_WITHDRAWN = `not is_deleted and not exists (select from wanted_attributes wanted where wanted.uuid = told.uuid)`;
const IS_FORGOTTEN = `is_deleted and told.changed_at < now() - interval '${REMOVALS_KEPT_DAYS} days'`;
const NEW_ATTRIBUTES = `
  wanted_attributes wanted
  where not exists (select from misp_attributes told where told.uuid = wanted.uuid and not is_deleted)`;
const EVENT_TIME = (alias: string): string =>
  `(select changed_at from misp_events where uuid = ${alias}.event_uuid)`;

/** The events come first, since a changed attribute takes its event's new time. */
const FOLLOW = `
  analyze wanted_events, wanted_attributes;

  update misp_events event set changed_at = greatest(${NOW}, changed_at + interval '1 second'),
    info = coalesce((select info from wanted_events where uuid = event.uuid), plain_info),
    date = coalesce((select date from wanted_events where uuid = event.uuid), date)
  where uuid in (
    select event_uuid from misp_attributes told where ${IS_WITHDRAWN}
    union select event_uuid from misp_attributes told where ${IS_FORGOTTEN}
    union select event_uuid from ${NEW_ATTRIBUTES}
    union select uuid from wanted_events wanted join misp_events told using (uuid)
      where (wanted.info, wanted.date) <> (told.info, told.date));

  insert into misp_events select * from wanted_events wanted
  where not exists (select from misp_events where uuid = wanted.uuid);

  delete from misp_attributes told where ${IS_FORGOTTEN};

  update misp_attributes told set is_deleted = true, changed_at = ${EVENT_TIME('told')} where ${IS_WITHDRAWN};

  insert into misp_attributes
  select uuid, event_uuid, type, value, false, ${EVENT_TIME('wanted')} from ${NEW_ATTRIBUTES}
  on conflict (uuid) do update set is_deleted = false, changed_at = excluded.changed_at;

  delete from misp_events event where not exists (select from misp_attributes where event_uuid = event.uuid)`;

/** Brings the events in line with the convictions that stand. Gives the UUID of the organisation that makes them. */
export async function followConvictions(db: Database): Promise<string> {
  const orgUuid = await orgUuidOf(db);
  await db.transaction(async (trx) => {
    await takeTurn(trx, 'misp');
    const { events, attributes } = await currentContents(trx, orgUuid);
    await trx.raw(WANTED);
    await trx.raw(
      `insert into wanted_events select uuid, info, plain_info, date, ${NOW}
       from json_populate_recordset(null::misp_events, ?)`,
      [JSON.stringify(events)],
    );
    await trx.raw(
      `insert into wanted_attributes select uuid, event_uuid, type, value, false, ${NOW}
       from json_populate_recordset(null::misp_attributes, ?)`,
      [JSON.stringify(attributes)],
    );
    await trx.raw(FOLLOW);
  });
  return orgUuid;
}
