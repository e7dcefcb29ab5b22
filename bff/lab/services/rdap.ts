import { addDays } from 'date-fns/addDays';
import { subHours } from 'date-fns/subHours';
import ipaddr from 'ipaddr.js';
import { SECOND_HOST } from '../addresses';
import type { Handler, Site } from '../site';
import { GARBAGE, send, startService, type Fault, type Reply, type Service } from './service';

export const REGISTRY_HOST = 'rdap.lab.example';
/** `.test` is left out, to stand for the many top-level domains that have no RDAP. */
const COVERED = ['example', 'com', 'dev'];
const ESTABLISHED: NonNullable<Site['registration']> = { ageDays: 4380 };

export interface Rdap {
  /** Plays IANA. It also answers `/domain/…`, as a server for `RDAP_SERVERS` to name. */
  bootstrap: Service;
  /** How the registry fails, by the domain or address asked for. */
  faults: Map<string, Fault>;
  /** What it says of an address that is in none of `blocks`. */
  network: object;
  /** Records by CIDR prefix. A query gets the narrowest that holds all that it asks about. */
  blocks: Map<string, object>;
}

/** The registry is a site of the lab, so the product reaches it as it would a real one. */
export async function startRdap(
  sites: Map<string, Site>,
  link: (url: string) => string,
): Promise<Rdap> {
  const faults = new Map<string, Fault>();
  const registry: Handler = ({ request: { url = '' }, response }) => {
    const fault = faults.get(url.split('/').at(-1) ?? '');
    if (fault === 'silent') return;
    if (fault === 'garbage') return send(response, GARBAGE);
    send(response, fault ? errorFor(fault) : recordAt(url, sites, rdap));
  };
  sites.set(REGISTRY_HOST, { routes: { '*': registry } });

  const servers = [link(`https://${REGISTRY_HOST}/`)];
  const files: Record<string, string[]> = {
    '/dns.json': COVERED,
    '/ipv4.json': ['127.0.0.0/8'],
    '/ipv6.json': ['::1/128'],
  };
  const bootstrap = await startService(({ path }) => {
    const covers = files[path];
    if (!covers) return recordAt(path, sites, rdap);
    return { status: 200, body: { version: '1.0', services: [[covers, servers]] } };
  }, errorFor);
  const rdap: Rdap = { bootstrap, faults, network: NETWORK_RECORD, blocks: new Map() };
  if (SECOND_HOST) {
    const { address, name, desk } = SECOND_HOST;
    rdap.blocks.set(`${address}/32`, {
      ...NETWORK_RECORD,
      name: 'SECOND-HOSTING-NET',
      startAddress: address,
      endAddress: address,
      entities: [entity('registrant', { fn: name }, [entity('abuse', { email: desk })])],
    });
  }
  return rdap;
}

function errorFor(status: number): Reply {
  return {
    status,
    body: { errorCode: status, title: 'The query was not answered' },
    headers: status === 429 ? { 'retry-after': '120' } : {},
  };
}

function recordAt(path: string, sites: Map<string, Site>, rdap: Rdap): Reply {
  const [, kind, name = '', length] = path.split('/');
  const site = sites.get(name) ?? [...sites].find(([host]) => host.endsWith(`.${name}`))?.[1];
  const isRegistered = kind === 'domain' && site && site.registration !== null;
  if (!isRegistered && kind !== 'ip') return errorFor(404);
  return {
    status: 200,
    headers: { 'content-type': 'application/rdap+json' },
    body: isRegistered
      ? domainRecord(name, site.registration ?? ESTABLISHED)
      : blockAround(name, length, rdap),
  };
}

function blockAround(ip: string, length: string | undefined, { blocks, network }: Rdap): object {
  if (!ipaddr.isValid(ip)) return network;
  const address = ipaddr.parse(ip);
  const holding = [...blocks]
    .map(([prefix, record]) => ({ range: ipaddr.parseCIDR(prefix), record }))
    .filter(({ range }) => range[0].kind() === address.kind() && address.match(range))
    .filter(({ range }) => range[1] <= Number(length ?? Infinity));
  return holding.sort((a, b) => b.range[1] - a.range[1])[0]?.record ?? network;
}

export function entity(
  role: string,
  card: Record<string, string>,
  entities: object[] = [],
): object {
  const properties = Object.entries({ version: '4.0', ...card }).map(([name, value]) => [
    name,
    {},
    name === 'contact-uri' ? 'uri' : 'text',
    value,
  ]);
  return { objectClassName: 'entity', roles: [role], vcardArray: ['vcard', properties], entities };
}

export function domainRecord(
  name: string,
  {
    ageDays,
    registrar = 'Harbour Names Ltd',
    abuseEmail = 'abuse@registrar.example',
    statuses = ['client transfer prohibited'],
  } = ESTABLISHED,
): object {
  const abuse = entity('abuse', { fn: '', email: abuseEmail });
  return {
    rdapConformance: ['rdap_level_0'],
    objectClassName: 'domain',
    ldhName: name.toUpperCase(),
    status: statuses,
    events: [
      { eventAction: 'registration', eventDate: subHours(new Date(), ageDays * 24 + 2) },
      { eventAction: 'expiration', eventDate: addDays(new Date(), 365 - (ageDays % 365)) },
    ],
    entities: [entity('registrar', { fn: registrar }, [abuse])],
  };
}

export const NETWORK_RECORD = {
  rdapConformance: ['rdap_level_0'],
  objectClassName: 'ip network',
  name: 'LOOPBACK-HOSTING-NET',
  startAddress: '127.0.0.0',
  endAddress: '127.255.255.255',
  ipVersion: 'v4',
  country: 'NL',
  entities: [
    entity('registrant', { fn: 'Loopback Hosting B.V.', kind: 'org' }, [
      entity('abuse', { fn: 'Abuse desk', kind: 'group', email: 'abuse@hosting.example' }),
    ]),
  ],
};
