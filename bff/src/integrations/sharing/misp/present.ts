import { createHash } from 'node:crypto';
import type { Database, MispAttributeRow, MispEventRow } from '@phishdown/db';
import { getUnixTime } from 'date-fns/getUnixTime';
import { atOneMoment } from '../../../listing/feed/read';

const ANALYSIS_ONGOING = '1';
const ALL_COMMUNITIES = '3';
const THREAT_MEDIUM = '2';

export async function manifestOf(db: Database, orgUuid: string): Promise<object> {
  const events = await db('misp_events').orderBy(['date', 'uuid']);
  return Object.fromEntries(events.map((event) => [event.uuid, headingOf(event, orgUuid)]));
}

export function eventOf(db: Database, orgUuid: string, uuid: string): Promise<object | null> {
  return atOneMoment(db, async (trx) => {
    const event = await trx('misp_events').where({ uuid }).first();
    if (!event) return null;
    const attributes = await trx('misp_attributes').where({ event_uuid: uuid }).orderBy('value');
    return {
      Event: {
        uuid: event.uuid,
        ...headingOf(event, orgUuid),
        distribution: ALL_COMMUNITIES,
        published: true,
        publish_timestamp: secondsOf(event),
        Attribute: attributes.map(attributeOf),
      },
    };
  });
}

/** MISP looks values up in this file without importing the events, so removed ones are left out. */
export async function hashesOf(db: Database): Promise<string> {
  const standing = await db('misp_attributes').where({ is_deleted: false }).orderBy('uuid');
  return standing
    .map(
      ({ value, event_uuid }) => `${createHash('md5').update(value).digest('hex')},${event_uuid}\n`,
    )
    .join('');
}

function headingOf(event: MispEventRow, orgUuid: string): object {
  return {
    info: event.info,
    Orgc: { name: 'PhishDown', uuid: orgUuid },
    date: event.date,
    timestamp: secondsOf(event),
    analysis: ANALYSIS_ONGOING,
    threat_level_id: THREAT_MEDIUM,
    Tag: [],
  };
}

function attributeOf(attribute: MispAttributeRow): object {
  const { uuid, type, value, is_deleted } = attribute;
  return {
    uuid,
    type,
    category: 'Network activity',
    value,
    // A consumer that overlooks `deleted` still stops blocking it.
    to_ids: !is_deleted,
    deleted: is_deleted,
    timestamp: secondsOf(attribute),
  };
}

function secondsOf({ changed_at }: { changed_at: Date }): string {
  return String(getUnixTime(changed_at));
}
