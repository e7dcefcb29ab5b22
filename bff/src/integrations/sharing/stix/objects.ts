import { randomUUID } from 'node:crypto';
import { v5 as uuidFrom } from 'uuid';
import { stixString, type StixObject } from '../../../listing/feed/stix';
import { MASK } from '../../../urls/mask-strings';

/** STIX 2.1 fixes both: the namespace of observables' IDs, and the ID of the marking. */
const OBSERVABLES = '00abedb4-aa42-466c-9c01-fed23315a9b7';
const TLP_AMBER = 'marking-definition--f88d31f6-486f-44da-b317-01333bde0b82';

export function markingFor(isPrivate: boolean): { object_marking_refs?: string[] } {
  return isPrivate ? { object_marking_refs: [TLP_AMBER] } : {};
}

/** STIX wants an address as RFC 3986 has it, which forbids some characters that browsers leave as they are. */
export function urlObservable(url: string, isPrivate: boolean): StixObject {
  const [, origin = '', rest = ''] = /^([^/]*\/\/[^/]*)(\/.*)?$/s.exec(url) ?? [];
  const forbidden = /[^\w!#$%&'()*+,./:;=?@~-]|%(?![\da-f]{2})|#(?<=#[^#]*#)/giu;
  const value = origin + rest.toWellFormed().replace(forbidden, encodeURIComponent);
  const id = `url--${uuidFrom(JSON.stringify({ value }), OBSERVABLES)}`;
  return { type: 'url', spec_version: '2.1', id, value, ...markingFor(isPrivate) };
}

/** A masked value differs for each victim, so any value matches in its place. */
export function urlPattern(maskedUrl: string): string {
  if (!maskedUrl.includes(MASK)) return `[url:value = ${stixString(maskedUrl)}]`;
  const pieces = maskedUrl.split(MASK).map((piece) => piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return `[url:value MATCHES ${stixString(`^${pieces.join('[^/&#]+')}$`)}]`;
}

export function distinct(objects: StixObject[]): StixObject[] {
  return [...new Map(objects.map((object) => [object.id, object])).values()];
}

/** The objects, behind a report that refers to them all. */
export function bundleOf(report: StixObject, contents: StixObject[]): object {
  const objects = distinct(contents);
  return {
    type: 'bundle',
    id: `bundle--${randomUUID()}`,
    objects: [{ ...report, object_refs: objects.map(({ id }) => id) }, ...objects],
  };
}
