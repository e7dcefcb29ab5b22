import type { Registration } from '@phishdown/contract';
import * as z from 'zod';
import { countryCode, items, text } from '../lenient';
import type { AddressBlock } from '../types';

const MAX_EMAILS = 5;
const MAX_DEPTH = 4;
/** No domain is older. An earlier date is a registry's way to say that it does not know. */
const FIRST_DOMAIN_YEAR = 1985;

interface Entity {
  roles: string[];
  /** The jCard's properties that hold text. */
  card: { name: string; value: string | null }[];
  entities: Entity[];
}

const cardSchema = z
  .tuple(
    [
      z.unknown(),
      items(
        z
          .tuple([z.string(), z.unknown(), z.unknown(), text], z.unknown())
          .transform(([name, , , value]) => ({ name, value })),
      ),
    ],
    z.unknown(),
  )
  .transform(([, properties]) => properties)
  .catch([]);

function entitiesSchema(depth: number): z.ZodType<Entity[]> {
  const entities = depth > 1 ? entitiesSchema(depth - 1) : items(z.never());
  return items(
    z
      .object({ roles: items(text), vcardArray: cardSchema, entities })
      .transform(({ vcardArray, ...entity }) => ({ ...entity, card: vcardArray })),
  );
}

const domainSchema = z.object({
  objectClassName: z.literal('domain'),
  status: items(text, 20),
  events: items(z.object({ eventAction: z.string(), eventDate: z.string() })),
  links: items(z.object({ rel: z.literal('related'), type: text, href: z.url() })),
  entities: entitiesSchema(MAX_DEPTH),
});

const blockSchema = z.object({
  objectClassName: z.literal('ip network'),
  name: text,
  startAddress: text,
  endAddress: text,
  country: countryCode,
  entities: entitiesSchema(MAX_DEPTH),
});

export interface DomainRecord {
  registration: Registration;
  /** The registrar's own record of the domain. */
  relatedUrl: string | null;
}

/** Throws if `body` is no domain record at all. */
export function readDomainRecord(domain: string, body: unknown): DomainRecord {
  const { status, events, links, entities } = domainSchema.parse(body);
  const dateOf = (action: string): string | null =>
    timestampOf(events.findLast(({ eventAction }) => eventAction === action)?.eventDate);
  const registrars = withRole('registrar', entities);
  // A contact under the registrant was written by the very person who may be reported.
  const desks = [...descendantsOf(registrars), ...withRole('abuse', entities)];
  return {
    registration: {
      domain,
      registrar: [...valuesOf('fn', registrars), ...valuesOf('org', registrars)][0] ?? null,
      createdAt: dateOf('reregistration') ?? dateOf('registration'),
      expiresAt: dateOf('expiration'),
      statuses: [...new Set(status.map(inRdapSpelling))],
      abuseEmails: abuseEmailsOf(desks),
    },
    relatedUrl: links.find(({ type }) => type?.includes('rdap+json'))?.href ?? null,
  };
}

/** Throws if `body` is no network record at all. */
export function readBlockRecord(body: unknown): AddressBlock {
  const { name, startAddress, endAddress, country, entities } = blockSchema.parse(body);
  // RIPE lists maintainers' handles as registrants too.
  const owners = withRole('registrant', entities).filter((entity) =>
    valuesOf('kind', [entity]).includes('org'),
  );
  return {
    owner: valuesOf('fn', owners)[0] ?? name,
    range: startAddress && endAddress && `${startAddress} - ${endAddress}`,
    countryCode: country,
    abuseEmails: abuseEmailsOf(descendantsOf(entities)),
  };
}

function withRole(role: string, entities: Entity[]): Entity[] {
  return entities.filter(({ roles }) => roles.includes(role));
}

/** The entities themselves, and all below them. */
function descendantsOf(entities: Entity[]): Entity[] {
  return entities.flatMap((entity) => [entity, ...descendantsOf(entity.entities)]);
}

function valuesOf(property: string, entities: Entity[]): string[] {
  return entities
    .flatMap(({ card }) => card)
    .flatMap(({ name, value }) => (name === property && value ? value : []));
}

function abuseEmailsOf(entities: Entity[]): string[] {
  const emails = valuesOf('email', withRole('abuse', entities))
    .map((email) => email.toLowerCase().replace(/^mailto:/, ''))
    .filter((email) => z.regexes.email.test(email));
  return [...new Set(emails)].slice(0, MAX_EMAILS);
}

/** Some registries answer in EPP's spelling, `clientHold`. */
function inRdapSpelling(status: string): string {
  return status.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
}

function timestampOf(written = ''): string | null {
  if (!/^\d{4}-\d\d-\d\d/.test(written)) return null;
  // Without a zone, `Date` would take the machine's.
  const date = new Date(/T[\d:.]+$/.test(written) ? `${written}Z` : written);
  const year = date.getUTCFullYear();
  return year >= FIRST_DOMAIN_YEAR && year <= 9999 ? date.toISOString() : null;
}
