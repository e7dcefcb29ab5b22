// No registry that we install from has OASIS's schemas or a MISP library. MITRE's library checks what all STIX objects
// have in common, and the schemas for the rest are our own.
import { stixDomainObjectSchema } from '@mitre-attack/attack-data-model/dist/schemas/common/stix-core.cjs';
import * as z from 'zod';

const time = z.iso.datetime({ precision: 3 });
const reference = z.string().refine((id) => z.uuid().safeParse(id.split('--')[1]).success);
/** The library knows only the types that ATT&CK uses. */
const common = stixDomainObjectSchema.extend({ type: z.string(), id: reference });
const references = z.array(reference).min(1);
const named = { name: z.string().min(1), description: z.string().optional() };
const PATTERN = /^\[(?:url|domain-name):value (?:=|MATCHES) '(?:[^'\\]|\\['\\])*'\]$/;
const RFC_3986 = /^https?:\/\/(?:[\w!#$&'()*+,./:;=?@[\]~-]|%[\dA-Fa-f]{2})+$/;

const STIX_TYPES = {
  campaign: common.extend({ ...named, first_seen: time, last_seen: time }),
  indicator: common.extend({
    ...named,
    indicator_types: z.array(z.literal('malicious-activity')),
    pattern: z.string().regex(PATTERN),
    pattern_type: z.literal('stix'),
    valid_from: time,
  }),
  'observed-data': common.extend({
    first_observed: time,
    last_observed: time,
    number_observed: z.int().positive(),
    object_refs: references,
  }),
  relationship: common.extend({
    relationship_type: z.literal('indicates'),
    source_ref: reference,
    target_ref: reference,
  }),
  report: common.extend({
    ...named,
    report_types: z.array(z.enum(['campaign', 'observed-data'])),
    published: time,
    object_refs: references,
  }),
  url: common
    .pick({ type: true, id: true, spec_version: true, object_marking_refs: true })
    .extend({ value: z.string().regex(RFC_3986) }),
};

/** Throws unless every object is well formed, and everything that it refers to is in the bundle. */
export function checkedBundle(bundle) {
  const { objects } = z
    .strictObject({ type: z.literal('bundle'), id: reference, objects: z.array(z.any()).min(1) })
    .parse(bundle);
  const ids = objects.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const object of objects) {
    STIX_TYPES[object.type].parse(object);
    expect(object.id.split('--')[0]).toBe(object.type);
    const { object_refs, source_ref, target_ref } = object;
    expect(ids).toEqual(
      expect.arrayContaining([object_refs, source_ref, target_ref].flat().filter(Boolean)),
    );
  }
  return bundle;
}

const seconds = z.string().regex(/^\d{10}$/);
const heading = z.strictObject({
  info: z.string().min(1),
  Orgc: z.strictObject({ name: z.string(), uuid: z.uuid() }),
  date: z.iso.date(),
  timestamp: seconds,
  analysis: z.enum(['0', '1', '2']),
  threat_level_id: z.enum(['1', '2', '3', '4']),
  Tag: z.array(z.never()),
});
const attribute = z.strictObject({
  uuid: z.uuid(),
  type: z.enum(['domain', 'hostname', 'url']),
  category: z.literal('Network activity'),
  value: z.string().min(1),
  to_ids: z.boolean(),
  deleted: z.boolean(),
  timestamp: seconds,
});
const event = heading.extend({
  uuid: z.uuid(),
  published: z.literal(true),
  publish_timestamp: seconds,
  distribution: z.enum(['0', '1', '2', '3']),
  Attribute: z.array(attribute).min(1),
});

/** A consumer that, like MISP, takes only what has a higher timestamp, and keeps what merely goes missing. */
export function mispConsumer(stack) {
  const [events, attributes] = [new Map(), new Map()];
  const isNewer = ({ timestamp }, known) => !known || Number(timestamp) > Number(known.timestamp);
  return {
    events,
    /** Gives the values that it now blocks, each with its type and its event's `info`. */
    async pull() {
      const manifest = z
        .record(z.uuid(), heading)
        .parse(await stack.json('/api/misp/manifest.json'));
      for (const [uuid, listed] of Object.entries(manifest)) {
        if (!isNewer(listed, events.get(uuid))) continue;
        const fetched = event.parse((await stack.json(`/api/misp/${uuid}.json`)).Event);
        expect(fetched).toMatchObject({ ...listed, uuid });
        events.set(uuid, fetched);
        for (const each of fetched.Attribute)
          if (isNewer(each, attributes.get(each.uuid)))
            attributes.set(each.uuid, { ...each, event: uuid });
      }
      return [...attributes.values()]
        .filter(({ deleted }) => !deleted)
        .map(({ type, value, event }) => ({ type, value, info: events.get(event).info }))
        .sort((a, b) => a.value.localeCompare(b.value));
    },
  };
}
